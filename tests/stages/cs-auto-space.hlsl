RWBuffer<float> A; [numthreads(1, 1, 1)] void main() { A[0] = 1; }
