struct V { float4 p : SV_Position; };
[maxvertexcount(1)] void main(point V v[1], inout PointStream<V> s) { s.RestartStrip(); s.Append(v[0]); }
