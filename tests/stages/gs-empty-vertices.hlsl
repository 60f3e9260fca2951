struct E {}; struct V { float a : A; };
[maxvertexcount(3)] void main(triangleadj E v[6], uint id : SV_PrimitiveID, inout LineStream<V> s) {
  V o = {(float)id}; s.Append(o);
}
