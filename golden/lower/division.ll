; golden out.ll: lower --triple dxil-pc-shadermodel6.6-compute --scalarize %s
; golden sm69.out.ll: lower --triple dxil-pc-shadermodel6.9-compute %s

; Arithmetic on vectors is split, and its lanes go straight to their users.
define <2 x float> @fraction(<2 x float> %x, <2 x float> %y) {
  %ratio = fdiv nnan arcp <2 x float> %x, %y
  %part = call fast <2 x float> @llvm.dx.frac.v2f32(<2 x float> %ratio)
  ret <2 x float> %part
}

; A user that comes before it in the text still gets the whole vector.
define <2 x half> @loop(<2 x half> %x, i1 %again) {
  br label %1
1:
  %2 = phi <2 x half> [ %x, %0 ], [ %3, %1 ]
  %3 = fdiv fast <2 x half> splat (half 0xH3C00), %2
  br i1 %again, label %1, label %4
4:
  ret <2 x half> %3
}

; Flags make no difference, and arithmetic on scalars stays as it is.
define <2 x float> @exact(<2 x float> %x, float %y, ptr %out) {
  %exact = fdiv nnan <2 x float> %x, <float 1.0, float 3.0>
  %scalar = fdiv fast float 1.0, %y
  store float %scalar, ptr %out
  %sum = fadd fast <2 x float> %exact, %x
  ret <2 x float> %sum
}
