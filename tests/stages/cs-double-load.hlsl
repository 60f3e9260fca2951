RWBuffer<double> D; [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { D[i] = D[i + 1]; }
