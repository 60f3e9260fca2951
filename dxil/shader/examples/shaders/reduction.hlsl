// What reduction.rs builds. The benchmark gives this to Microsoft's compiler.
StructuredBuffer<uint> Numbers : register(t0);
RWStructuredBuffer<uint> Results : register(u0);
groupshared uint partial[64];

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  uint number = Numbers[id];
  partial[lane] = number;
  InterlockedMax(Results[1], number);
  for (uint step = 0; step < 6; step++) {
    GroupMemoryBarrierWithGroupSync();
    uint width = 32 >> step;
    if (lane < width)
      partial[lane] += partial[lane + width];
  }
  if (lane == 0)
    InterlockedAdd(Results[0], partial[0]);
}
