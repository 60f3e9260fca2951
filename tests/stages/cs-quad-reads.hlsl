RWBuffer<float> B; [numthreads(3, 1, 1)] void main(uint i : SV_GroupIndex) { B[i] = QuadReadAcrossX(B[i]); }
