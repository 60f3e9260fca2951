struct Pair { float a; float b; };
Buffer<Pair> A; Buffer<float2x2> M; RWBuffer<float> B;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { Pair p = A[i + 1]; p.a += M[i][1][0]; B[i] = p.a + p.b; }
