RWBuffer<int> B;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  [forcecase] switch (B[0]) { case 1: B[1] = 2; break; case 7: B[2] = 3; break; }
  [call] switch (B[3]) { case 1: B[4] = 2; break; default: B[5] = 3; }
  [flatten] switch (B[3]) { case 4: B[6] = 2; break; case 5: B[7] = 3; }
  [fastopt] for (int a = 0; a < i; a++) B[a] = 1;
  [allow_uav_condition] while (B[9]) B[9] -= 1;
  [unroll(2)] for (int b = 0; b < i; b++) B[b] += 2;
  [loop] do { [flatten] if (B[8]) B[8] = 0; } while (B[10]);
}
