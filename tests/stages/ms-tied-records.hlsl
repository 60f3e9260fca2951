uint k;
struct O {
  centroid min16float4 f0[2] : Color2;
  float f1 : SV_ClipDistance2;
  bool2 f2[2] : TEXCOORD11;
  float1 f3 : A1;
  centroid float4 f4 : TEXCOORD6;
  sample float4 f5 : Color4;
  float4 f6 : A0;
  float1 f7 : TEXCOORD0;
  float1 f8 : SV_ClipDistance0;
  nointerpolation float3 f9[2] : Color0;
  float1 f10[2] : TEXCOORD3;
  min16int4 f11[2] : TEXCOORD1;
  float2 f12 : SV_CullDistance0;
  min16int3 f13[3] : TEXCOORD7;
};
struct P {
  bool2 f0 : PTEXCOORD0;
  uint f1 : SV_RenderTargetArrayIndex;
  uint f2 : SV_PrimitiveID;
  min16int4 f3[3] : PColor0;
  float1 f4 : PColor4;
  float1 f5[2] : PA0;
  uint f6 : SV_ShadingRate;
};
[outputtopology("line")] [numthreads(1, 1, 1)] void main(out vertices O o[3], out primitives P p[2], out indices uint2 t[2]) {
  SetMeshOutputCounts(3, 2); t[0] = 1;
  o[k].f0[k] = (min16float4)(k);
  o[k].f1 = (float)(k);
  o[k].f2[0] = (bool2)(k);
  o[k].f2[1] = (bool2)(k);
  o[k].f3 = (float1)(k);
  o[k].f4 = (float4)(k);
  o[k].f6 = (float4)(k);
  o[k].f7 = (float1)(k);
  o[k].f8 = (float1)(k);
  o[k].f10[k] = (float1)(k);
  o[k].f11[k] = (min16int4)(k);
  o[k].f12 = (float2)(k);
  p[1].f0 = (bool2)(k);
  p[1].f1 = (uint)(k);
  p[1].f2 = (uint)(k);
  p[1].f3[k] = (min16int4)(k);
  p[1].f4 = (float1)(k);
  p[1].f5[0] = (float1)(k);
  p[1].f5[1] = (float1)(k);
  p[1].f6 = (uint)(k);
}
