RWStructuredBuffer<double> B; [numthreads(1, 1, 1)] void main() { B[0] = fma(B[1], B[2], B[3]); }
