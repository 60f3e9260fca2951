uint k;
struct I {
  uint f0 : SV_ViewportArrayIndex;
  float2 f1 : Color0;
  bool2 f2 : B_0;
  float1 f3 : SV_CullDistance0;
  sample float2 f4 : Color1;
  min16float1 f5 : A2;
  int2 f6 : A0;
  float f7 : SV_ClipDistance2;
};
struct O {
  sample float4 f0[2] : A4;
  uint f1 : SV_ShadingRate;
  float1 f2[2] : SV_ClipDistance0;
  float4 f3 : SV_Position;
  min16float2 f4[2] : TEXCOORD1;
  min16float1 f5 : B_1;
  float f6 : SV_ClipDistance2;
  min16float2 f7 : A0;
  float2 f8[3] : A1;
  float2 f9 : SV_CullDistance0;
  float2 f10 : TEXCOORD0;
  uint f11 : SV_InstanceID;
  nointerpolation float3 f12 : B_0;
};
struct C {
  float f0[2] : SV_TessFactor;
  bool1 f1 : PColor4;
  uint2 f2 : PColor1;
  int4 f3 : PColor2;
};
void constants(InputPatch<I, 3> i, OutputPatch<O, 2> o, out C c, uint view : SV_ViewID) {
  c.f0[k] = (float)((float)i[1].f0.x + (float)i[1].f1.x + (float)i[1].f6.y + (float)k + (float)o[0].f1.x + (float)o[0].f4[1].y + (float)o[0].f6.x + (float)o[0].f12.y + (float)k + view);
  c.f3 = (int4)((float)i[1].f0.x + (float)i[1].f1.x + (float)i[1].f2.x + (float)i[1].f4.y + (float)k + (float)o[0].f1.x + (float)o[0].f4[k].x + (float)o[0].f5.x + (float)o[0].f6.x + (float)o[0].f7.x + (float)o[0].f8[0].x + (float)o[0].f10.x + (float)o[0].f11.x + (float)k);
}
[domain("isoline")] [partitioning("integer")] [outputtopology("point")] [outputcontrolpoints(2)] [patchconstantfunc("constants")]
void main(InputPatch<I, 3> i, out O o, uint view : SV_ViewID) {
  o.f0[k] = (float4)((float)i[k].f1.y + (float)i[k].f2.x + (float)i[k].f5.x + (float)k);
  o.f1 = (uint)((float)i[k].f1.x + (float)i[k].f6.y + (float)i[k].f7.x + (float)k + view);
  o.f2[0] = (float1)((float)i[k].f0.x + (float)i[k].f4.y + (float)k);
  o.f2[1] = (float1)((float)i[k].f0.x + (float)i[k].f1.x + (float)i[k].f3.x + (float)i[k].f7.x + (float)k);
  o.f3 = (float4)((float)i[k].f2.x + (float)i[k].f3.x + (float)i[k].f4.x + (float)i[k].f5.x + (float)k);
  o.f4[k] = (min16float2)((float)i[k].f1.y + (float)i[k].f4.x + (float)i[k].f7.x + (float)k);
  o.f6 = (float)((float)i[k].f0.x + (float)i[k].f2.y + (float)i[k].f3.x + (float)i[k].f4.x + (float)k + view);
  o.f7 = (min16float2)((float)i[k].f0.x + (float)i[k].f2.x + (float)k);
  o.f8[k] = (float2)((float)i[k].f2.y + (float)i[k].f4.y + (float)k);
  o.f9 = (float2)((float)i[k].f0.x + (float)i[k].f3.x + (float)i[k].f4.y + (float)i[k].f6.x + (float)i[k].f7.x + (float)k);
  o.f10 = (float2)((float)i[k].f0.x + (float)i[k].f2.y + (float)i[k].f3.x + (float)i[k].f7.x + (float)k + view);
  o.f11 = (uint)((float)i[k].f3.x + (float)i[k].f4.x + (float)i[k].f5.x + (float)i[k].f7.x + (float)k);
  o.f12 = (float3)((float)i[k].f0.x + (float)i[k].f2.x + (float)i[k].f5.x + (float)i[k].f6.y + (float)k);
}
