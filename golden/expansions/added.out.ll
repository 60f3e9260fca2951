target triple = "dxil-pc-shadermodel6.0-library"

define float @fade(float %x) {
  %y.fsub = fsub float %x, 0.0
  %y.fsub.1 = fsub float 4.0, 0.0
  %y.fdiv = fdiv float %y.fsub, %y.fsub.1
  %y.op = call float @dx.op.unary.f32(i32 7, float %y.fdiv), !dx.precise !0
  %y.fmul = fmul float %y.op, %y.op
  %y.fmul.1 = fmul float 2.0, %y.op
  %y.fsub.2 = fsub float 3.0, %y.fmul.1
  %y = fmul float %y.fmul, %y.fsub.2
  ret float %y
}

declare float @dx.op.unary.f32(i32, float) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
