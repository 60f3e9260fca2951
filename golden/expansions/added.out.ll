target triple = "dxil-pc-shadermodel6.0-library"

define float @fade(float %x) {
  %y.fsub = fsub float %x, 0.000000e+00
  %y.fsub1 = fsub float 4.000000e+00, 0.000000e+00
  %y.fdiv = fdiv float %y.fsub, %y.fsub1
  %y.op = call float @dx.op.unary.f32(i32 7, float %y.fdiv), !dx.precise !0
  %y.fmul = fmul float %y.op, %y.op
  %y.fmul2 = fmul float 2.000000e+00, %y.op
  %y.fsub3 = fsub float 3.000000e+00, %y.fmul2
  %y = fmul float %y.fmul, %y.fsub3
  ret float %y
}

declare float @dx.op.unary.f32(i32, float) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
