RWBuffer<uint64_t> Typed[3] : register(u2, space1); RWByteAddressBuffer Raw[] : register(u0, space2);
RWStructuredBuffer<int64_t> Untouched; RWTexture1D<float> Floats;
groupshared uint64_t best;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint64_t old; float was;
  InterlockedCompareExchange(Typed[i][0], 1, 2, old);
  Raw[i].InterlockedMax64(8, old);
  InterlockedCompareStore(best, old, 3);
  InterlockedExchange(Floats[i], 2.0, was);
  Untouched[i] = was + best;
}
