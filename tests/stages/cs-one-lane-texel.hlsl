RWBuffer<float1> A; RWTexture2D<unorm float> B;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { A[i] = A[i + 1] + B[i.xx]; }
