static float3x3 turn[2]; static bool flags[5]; static const int2 steps[2][2] = {1, 2, 3, 4, 5, 6, 7, 8};
float3 main(uint i : I, float3 f : F) : SV_Target {
  turn[i][i] = f; flags[i] = f.x > 0; float3 v = f; v[i] = steps[i][i][i];
  return turn[1][i] + flags[i + 1] + v;
}
