target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define <2 x float> @fraction(<2 x float> %x, <2 x float> %y) {
  %1 = extractelement <2 x float> %y, i32 0
  %2 = extractelement <2 x float> %y, i32 1
  %3 = extractelement <2 x float> %x, i32 0
  %4 = extractelement <2 x float> %x, i32 1
  %5 = fdiv nnan arcp float %3, %1
  %6 = fdiv nnan arcp float %4, %2
  %part.i0 = call float @dx.op.unary.f32(i32 22, float %5)
  %part.i1 = call float @dx.op.unary.f32(i32 22, float %6)
  %part.upto0 = insertelement <2 x float> poison, float %part.i0, i64 0
  %part = insertelement <2 x float> %part.upto0, float %part.i1, i64 1
  ret <2 x float> %part
}

define <2 x half> @loop(<2 x half> %x, i1 %again) {
  br label %1

1:
  %2 = phi <2 x half> [ %x, %0 ], [ %8, %1 ]
  %3 = extractelement <2 x half> %2, i32 0
  %4 = extractelement <2 x half> %2, i32 1
  %5 = fdiv fast half 0xH3C00, %3
  %6 = fdiv fast half 0xH3C00, %4
  %7 = insertelement <2 x half> undef, half %5, i32 0
  %8 = insertelement <2 x half> %7, half %6, i32 1
  br i1 %again, label %1, label %9

9:
  ret <2 x half> %8
}

define <2 x float> @exact(<2 x float> %x, float %y, ptr %out) {
  %1 = extractelement <2 x float> %x, i32 0
  %2 = extractelement <2 x float> %x, i32 1
  %3 = fdiv nnan float %1, 1.000000e+00
  %4 = fdiv nnan float %2, 3.000000e+00
  %scalar = fdiv fast float 1.000000e+00, %y
  store float %scalar, ptr %out
  %5 = fadd fast float %3, %1
  %6 = fadd fast float %4, %2
  %7 = insertelement <2 x float> undef, float %5, i32 0
  %sum = insertelement <2 x float> %7, float %6, i32 1
  ret <2 x float> %sum
}

declare float @dx.op.unary.f32(i32, float) #0

attributes #0 = { nounwind memory(none) }
