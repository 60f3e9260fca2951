Texture1D<float> A; Texture1DArray<float> B; Texture2DMSArray<float> M; Texture3D<float> V; TextureCubeArray<float> C;
RWTexture1DArray<uint> U; RWTexture3D<int> W; SamplerState S; SamplerComparisonState Q;
float main(int4 i : I, float4 f : F) : SV_Target {
  InterlockedAdd(U[i.xy], 1); InterlockedMin(W[i.xyz], 2);
  uint w, h, e, n; M.GetDimensions(w, h, e, n); C.GetDimensions(1, w, h, e, n); W.GetDimensions(w, h, e);
  return A.Load(i.xy, 1) + B.mips[1][i.xy] + M.sample[2][i.xyz] + M[i.xyz] + V.Load(i, int3(1, 2, 3)) + w + n +
         A.SampleGrad(S, f.x, f.y, f.z) + B.SampleCmp(Q, f.xy, f.z, 1) + C.SampleGrad(S, f, f.xyz, f.yzw) +
         C.GatherCmp(Q, f, 1).x + C.CalculateLevelOfDetail(S, f.xyz) + B.CalculateLevelOfDetailUnclamped(S, f.x) +
         V.SampleBias(S, f.xyz, 2, 1, 0.5) + M.GetSamplePosition(i.x).x + GetRenderTargetSamplePosition(i.y).y +
         GetRenderTargetSampleCount() + C.SampleCmpLevelZero(Q, f, 1);
}
