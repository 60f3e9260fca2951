struct P { float3 at : AT; float2 uv[2] : UV; };
struct C { float edges[2] : SV_TessFactor;  float3 wide[2] : WIDE; uint n : N; };
C constants() { C c = (C)1;  return c; }
[domain("isoline")] [partitioning("pow2")] [outputtopology("line")] [outputcontrolpoints(2)]
[patchconstantfunc("constants")] [maxtessfactor(9.5)]
P main(uint i : SV_OutputControlPointID) { return (P)i; }
