Texture2D<float4> Albedo; SamplerState Linear;
cbuffer Tint { float4 tint; float weights[4]; };
static float table[3] = {1, 2, 3};
float4 shade(float2 uv) { return Albedo.Sample(Linear, uv) * tint; }
float4 main(float2 uv : TEXCOORD, uint i : I) : SV_Target {
  float4 sum = 0;
  [loop] for (int k = 0; k < i; k++) sum += shade(uv * k) * weights[k] * table[k];
  return sum;
}
