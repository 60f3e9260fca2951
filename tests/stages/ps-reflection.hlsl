struct Light { float3 at; float4x4 shadow; };
ConstantBuffer<Light> Sun; StructuredBuffer<Light> Lamps;
float4 main(uint i : I) : SV_Target { return mul(Sun.shadow, Lamps[i].at.xyzz); }
