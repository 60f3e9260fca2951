; golden out.ll: lower --triple dxil-pc-shadermodel6.6-compute --scalarize %s
; golden sm69.out.ll: lower --triple dxil-pc-shadermodel6.9-compute %s

; A division that may use a reciprocal is split, and its lanes go straight to their users.
define <2 x float> @fraction(<2 x float> %x, <2 x float> %y) {
  %x.i0 = extractelement <2 x float> %x, i64 0
  %y.i0 = extractelement <2 x float> %y, i64 0
  %ratio.fdiv = fdiv nnan arcp float %x.i0, %y.i0
  %x.i1 = extractelement <2 x float> %x, i64 1
  %y.i1 = extractelement <2 x float> %y, i64 1
  %ratio.fdiv.1 = fdiv nnan arcp float %x.i1, %y.i1
  %part.i0 = call float @dx.op.unary.f32(i32 22, float %ratio.fdiv)
  %part.i1 = call float @dx.op.unary.f32(i32 22, float %ratio.fdiv.1)
  %part.upto0 = insertelement <2 x float> poison, float %part.i0, i64 0
  %part = insertelement <2 x float> %part.upto0, float %part.i1, i64 1
  ret <2 x float> %part
}

; A user that comes before it in the text still gets the whole vector.
define <2 x half> @loop(<2 x half> %x, i1 %again) {
  br label %1
1:
  %2 = phi <2 x half> [ %x, %0 ], [ %3, %1 ]
  %.i0 = extractelement <2 x half> %2, i64 0
  %.fdiv = fdiv fast half 0xH3C00, %.i0
  %.i1 = extractelement <2 x half> %2, i64 1
  %.fdiv.1 = fdiv fast half 0xH3C00, %.i1
  %.upto0 = insertelement <2 x half> poison, half %.fdiv, i64 0
  %3 = insertelement <2 x half> %.upto0, half %.fdiv.1, i64 1
  br i1 %again, label %1, label %4
4:
  ret <2 x half> %3
}

; An exact division, one of scalars and other arithmetic stay as they are.
define <2 x float> @untouched(<2 x float> %x, float %y, ptr %out) {
  %exact = fdiv nnan <2 x float> %x, <float 1.0, float 3.0>
  %scalar = fdiv fast float 1.0, %y
  store float %scalar, ptr %out
  %sum = fadd fast <2 x float> %exact, %x
  ret <2 x float> %sum
}

declare float @dx.op.unary.f32(i32, float) #0

attributes #0 = { nounwind memory(none) }
