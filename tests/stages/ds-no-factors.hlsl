struct P { float4 at : AT; };
[domain("tri")] float4 main(OutputPatch<P, 3> p, float3 w : SV_DomainLocation) : SV_Position { return p[0].at * w.z; }
