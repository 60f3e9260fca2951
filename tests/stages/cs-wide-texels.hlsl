RWBuffer<double> D; RWBuffer<double2> D2; RWTexture2D<int64_t> L; Buffer<uint64_t2> U;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  D[i] = D[i + 1]; D2[i] = 2; L[uint2(i, 0)] = U[i].y;
}
