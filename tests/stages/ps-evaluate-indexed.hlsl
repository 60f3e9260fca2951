float2 main(float2 b[3] : B, uint i : I) : SV_Target { return EvaluateAttributeCentroid(b[i]); }
