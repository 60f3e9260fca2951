struct V { float4 p : SV_Position; half3 h[2] : H; float2 c : SV_CullDistance; uint16_t u : U; };
struct Q { uint id : SV_PrimitiveID; uint layer : SV_RenderTargetArrayIndex; uint port : SV_ViewportArrayIndex;
           uint rate : SV_ShadingRate; bool culled : SV_CullPrimitive; float2 f[2] : F; };
struct Payload { half3 h; float3x3 m; bool b[3]; double d; };
groupshared half cache[3]; groupshared double wide;
[outputtopology("triangle")] [numthreads(32, 1, 1)]
void main(uint i : SV_GroupIndex, uint view : SV_ViewID, in payload Payload p, out vertices V v[100],
          out indices uint3 t[33], out primitives Q q[33]) {
  SetMeshOutputCounts(100, 33);
  cache[i] = p.h.y; wide = p.d;
  GroupMemoryBarrierWithGroupSync();
  v[i] = (V)p.m[1][i]; v[i].h[i] = cache[2] + view; t[i] = i; q[i] = (Q)(p.b[i] + wide); q[i].f[i].y = view;
}
