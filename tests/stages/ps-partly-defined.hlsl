float4 main(uint i : I, float f : F) : SV_Target { float4 v; if (i) v.xy = f; v.z = 1; return v; }
