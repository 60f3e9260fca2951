float4 main(float4 a : A, float2 b[3] : B, nointerpolation float3 c : C, uint i : I) : SV_Target {
  return EvaluateAttributeCentroid(a) + EvaluateAttributeAtSample(b[1], i).xyxy +
         GetAttributeAtVertex(c, 2).xyzz + EvaluateAttributeSnapped(a.yx, int2(1, 2)).xyxy;
}
