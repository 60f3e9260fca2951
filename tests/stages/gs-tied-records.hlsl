uint k;
struct I {
  uint f0 : SV_RenderTargetArrayIndex;
  float1 f1 : B_1;
  uint4 f2 : B_0;
  min16int2 f3 : A1;
  nointerpolation float4 f4 : TEXCOORD1;
  uint f5 : SV_InstanceID;
};
struct O0 {
  float2 f0 : SV_ClipDistance0;
  float3 f1 : TEXCOORD0;
  bool f2 : SV_IsFrontFace;
  float f3 : SV_ClipDistance2;
  min16int2 f4[3] : A1;
  uint f5 : SV_PrimitiveID;
};
struct O1 {
  sample min16float4 f0 : TEXCOORD1;
  uint f1 : SV_ViewportArrayIndex;
  bool f2 : SV_IsFrontFace;
  float2 f3 : Color1;
  uint f4 : SV_PrimitiveID;
  uint f5 : SV_ShadingRate;
};
struct O2 {
  uint f0 : SV_InstanceID;
  uint f1 : SV_ShadingRate;
  sample float2 f2 : TEXCOORD0;
  min16int4 f3 : Color0;
};
[maxvertexcount(2)] void main(line I i[2], inout PointStream<O0> s0, inout PointStream<O1> s1, inout PointStream<O2> s2) {
  O0 o0;
  o0.f0 = (float2)((float)i[1].f1.x + (float)i[1].f2.x + (float)i[1].f3.x + (float)i[1].f4.w + (float)k);
  o0.f2 = (bool)((float)i[1].f0.x + (float)i[1].f1.x + (float)i[1].f3.x + (float)i[1].f4.w + (float)k);
  o0.f3 = (float)((float)i[1].f1.x + (float)i[1].f2.y + (float)i[1].f4.x + (float)i[1].f5.x + (float)k);
  o0.f5 = (uint)((float)i[1].f0.x + (float)i[1].f3.y + (float)i[1].f4.z + (float)i[1].f5.x + (float)k);
  s0.Append(o0);
  O1 o1;
  o1.f0 = (min16float4)((float)i[1].f0.x + (float)i[1].f5.x + (float)k);
  o1.f1 = (uint)((float)i[1].f1.x + (float)i[1].f2.w + (float)i[1].f4.w + (float)i[1].f5.x + (float)k);
  o1.f2 = (bool)((float)i[1].f0.x + (float)i[1].f1.x + (float)i[1].f2.x + (float)i[1].f3.y + (float)k);
  o1.f4 = (uint)((float)i[1].f0.x + (float)i[1].f2.x + (float)k);
  o1.f5 = (uint)((float)i[1].f0.x + (float)i[1].f2.x + (float)i[1].f3.x + (float)i[1].f5.x + (float)k);
  s1.Append(o1);
  O2 o2;
  o2.f0 = (uint)((float)i[1].f5.x + (float)k);
  o2.f1 = (uint)((float)i[1].f0.x + (float)i[1].f2.w + (float)i[1].f5.x + (float)k);
  o2.f2 = (float2)((float)i[1].f1.x + (float)i[1].f2.y + (float)i[1].f3.y + (float)i[1].f5.x + (float)k);
  o2.f3 = (min16int4)((float)i[1].f0.x + (float)i[1].f1.x + (float)i[1].f2.x + (float)i[1].f3.y + (float)i[1].f4.y + (float)k);
  s2.Append(o2);
}
