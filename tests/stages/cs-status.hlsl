Buffer<float4> A; StructuredBuffer<float> S; RWTexture2D<float4> T; ByteAddressBuffer R;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint a, b, c, d;
  float4 v = A.Load(i, a) + S.Load(i, b) + T.Load(i.xx, c) + R.Load(i, d);
  T[i.xx] = v + CheckAccessFullyMapped(i ? a : b) + c + d;
}
