RWBuffer<float> A;
[RootSignature("DescriptorTable(UAV(u0))")] [numthreads(1, 1, 1)] void main() { A[0] = 1; }
