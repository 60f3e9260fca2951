struct Out { float4 colours[3] : SV_Target2; uint2 id : SV_Target0; min16float2 low : SV_Target7; };
Out main(float4 a : A) {
  Out o;
  o.colours[0] = a; o.colours[1] = a * 2; o.colours[2] = a * 3; o.id = 3; o.low = (min16float2)a.xy;
  return o;
}
