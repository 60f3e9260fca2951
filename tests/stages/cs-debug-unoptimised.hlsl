RWStructuredBuffer<float4> Data; groupshared float cache[8];
float twice(float x) { return 2 * x; }
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  float local[2] = {1, 2};
  cache[i] = twice(Data[i].x) + local[i & 1];
  GroupMemoryBarrierWithGroupSync();
  Data[i] = cache[7 - i];
}
