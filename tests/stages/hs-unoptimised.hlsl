struct P { float3 at : AT; float2 uv[2] : UV; };
struct C { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float3 wide[2] : WIDE; uint n : N; };
C constants(InputPatch<P, 3> p) { C c = (C)1; c.wide[1] = p[1].at; return c; }
[domain("tri")] [partitioning("pow2")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("constants")] [maxtessfactor(9.5)]
P main(InputPatch<P, 3> p, uint i : SV_OutputControlPointID) { return p[i]; }
