target triple = "dxil-pc-shadermodel6.6-compute"

define float @f(float %x) {
  %strict = call float @dx.op.tertiary.f32(i32 46, float %x, float %x, float %x), !dx.precise !0
  %loose = call float @dx.op.tertiary.f32(i32 46, float %x, float %x, float %strict)
  ret float %loose
}

declare float @dx.op.tertiary.f32(i32, float, float, float) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
