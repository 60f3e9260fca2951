target triple = "dxilv1.6-pc-shadermodel6.6-compute"

declare float @dx.op.unary.f32(i32, float) #0

define float @main(float %x) {
  %cos = call float @dx.op.unary.f32(i32 12, float %x)
  %sin = call float @dx.op.unary.f32(i32 13, float %cos), !dx.precise !0
  %min = call float @dx.op.binary.f32(i32 36, float %sin, float %x), !dx.precise !0
  ret float %min
}

declare float @dx.op.binary.f32(i32, float, float) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
