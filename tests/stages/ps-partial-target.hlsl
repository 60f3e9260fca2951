void main(float4 a : A, out float4 colour : SV_Target1, out uint mask : sv_coverage,
          out uint stencil : SV_STENCILREF) { colour.yw = a.xz; mask = 5; stencil = 2; }
