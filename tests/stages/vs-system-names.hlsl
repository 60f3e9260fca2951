struct V { float4 p : sv_position; float2 c : SV_ClipDistance3; uint i : SV_InstanceID; uint r : SV_ViewportArrayIndex; };
V main(V v) { return v; }
