struct A { float4 p : SV_Position; float2 c : SV_ClipDistance; }; struct B { float3 a[9] : A; uint id : SV_PrimitiveID; };
struct C { float a : A; bool f : SV_IsFrontFace; };
[instance(32)] [maxvertexcount(20)]
void main(triangle A v[3], uint view : SV_ViewID, uint n : SV_GSInstanceID, inout PointStream<A> a,
          inout PointStream<B> b, inout PointStream<C> c, inout PointStream<A> d) {
  a.Append(v[0]); b.Append((B)v[1].p.y); c.Append((C)(view + v[2].c.y)); d.Append(v[n]);
}
