RWStructuredBuffer<uint4> B;
[numthreads(8, 8, 1)] void main(uint i : SV_GroupIndex) {
  uint4 m = WaveMatch(B[i].x);
  B[i] = WaveMultiPrefixSum(i, m) + WaveMultiPrefixCountBits(i > 2, m) + WaveActiveBallot(i & 1) +
         (uint)WaveActiveSum((double)i) + (uint)WaveReadLaneFirst((uint64_t)i);
}
