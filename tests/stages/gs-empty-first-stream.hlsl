struct E {}; struct V { float3 a : A; };
[maxvertexcount(3)] void main(line V v[2], uint view : SV_ViewID, inout PointStream<E> t, inout PointStream<V> s) {
  v[1].a.y += view; s.Append(v[1]); t.Append((E)0);
}
