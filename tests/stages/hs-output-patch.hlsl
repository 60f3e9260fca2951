struct P { float3 at : AT; float2 uv[2] : UV; };
struct C { float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; float3 wide[2] : WIDE; uint n : N; };
C constants(OutputPatch<P, 5> o, uint id : SV_PrimitiveID) { C c = (C)1; c.wide[id] = o[id].at; c.edges[id] = o[1].uv[id].y; return c; }
[domain("quad")] [partitioning("pow2")] [outputtopology("point")] [outputcontrolpoints(5)]
[patchconstantfunc("constants")] [maxtessfactor(9.5)]
P main(InputPatch<P, 32> p, uint i : SV_OutputControlPointID) { return p[i]; }
