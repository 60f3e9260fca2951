struct C { float e[4] : SV_TessFactor; float i[2] : SV_InsideTessFactor; float3 a[3] : A; uint layer : SV_RenderTargetArrayIndex; };
[domain("quad")] float4 main(C c, float2 w : SV_DomainLocation, uint view : SV_ViewID) : SV_Position {
  return c.a[c.layer].xyzz * w.x + c.e[view];
}
