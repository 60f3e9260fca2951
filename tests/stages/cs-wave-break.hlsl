RWBuffer<uint> B;
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint sum = 0;
  for (;;) { uint u = WaveReadLaneFirst(B[i]); if (u == B[i]) { sum = WaveActiveSum(i); break; } }
  B[i] = sum;
}
