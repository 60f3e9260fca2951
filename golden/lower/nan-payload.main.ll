target triple = "dxil-pc-shadermodel6.6-compute"

define float @f(float %x, <2 x float> %v) {
  %a = call float @dx.op.binary.f32(i32 35, float %x, float 0xFFF8000540000000), !dx.precise !0
  %b = call float @dx.op.binary.f32(i32 36, float %a, float 0x7FF00000E0000000), !dx.precise !0
  %c = call float @dx.op.binary.f32(i32 36, float %b, float 0x7FF0000000000000), !dx.precise !0
  %d = call float @dx.op.binary.f32(i32 36, float %c, float 0x3FB99999A0000000), !dx.precise !0
  %v.i0 = extractelement <2 x float> %v, i64 0
  %e.i0 = call float @dx.op.binary.f32(i32 36, float %v.i0, float 0x7FF8000000000000), !dx.precise !0
  %v.i1 = extractelement <2 x float> %v, i64 1
  %e.i1 = call float @dx.op.binary.f32(i32 36, float %v.i1, float 0x7FF8000060000000), !dx.precise !0
  ret float %d
}

declare float @dx.op.binary.f32(i32, float, float) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
