struct P { float3 at : AT; float2 uv[2] : UV; };
struct C { float edges[2] : SV_TessFactor;  float3 wide[2] : WIDE; uint n : N; };
C constants(InputPatch<P, 2> p, uint view : SV_ViewID) { C c = (C)1; c.n = view; c.wide[1] = p[1].at; return c; }
[domain("isoline")] [partitioning("pow2")] [outputtopology("line")] [outputcontrolpoints(2)]
[patchconstantfunc("constants")] [maxtessfactor(9.5)]
void main(InputPatch<P, 2> p) {}
