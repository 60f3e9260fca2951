Texture2D<int4> T; Texture2DArray<float> D; SamplerState S; SamplerComparisonState Q;
float4 main(int2 i : I, float3 f : F) : SV_Target {
  uint status;
  return T.GatherGreen(S, f.xy, i, -i, int2(31, -32), 0) + D.GatherCmpRed(Q, f, 1, i, status) + status;
}
