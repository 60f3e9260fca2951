target triple = "dxil-pc-shadermodel6.9-compute"

define float @neighbour(float %x) {
  %y = call float @dx.op.waveRotate.f32(i32 400, float %x, i32 1, i8 1), !dx.precise !0
  ret float %y
}

declare float @dx.op.waveRotate.f32(i32, float, i32, i8) #0

attributes #0 = { nounwind }

!0 = !{i32 1}
