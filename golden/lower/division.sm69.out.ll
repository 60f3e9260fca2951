target triple = "dxilv1.9-pc-shadermodel6.9-compute"

define <2 x float> @fraction(<2 x float> %x, <2 x float> %y) {
  %ratio = fdiv nnan arcp <2 x float> %x, %y
  %part = call <2 x float> @dx.op.unary.v2f32(i32 22, <2 x float> %ratio)
  ret <2 x float> %part
}

define <2 x half> @loop(<2 x half> %x, i1 %again) {
  br label %1

1:
  %2 = phi <2 x half> [ %x, %0 ], [ %3, %1 ]
  %3 = fdiv fast <2 x half> splat (half 0xH3C00), %2
  br i1 %again, label %1, label %4

4:
  ret <2 x half> %3
}

define <2 x float> @exact(<2 x float> %x, float %y, ptr %out) {
  %exact = fdiv nnan <2 x float> %x, <float 1.000000e+00, float 3.000000e+00>
  %scalar = fdiv fast float 1.000000e+00, %y
  store float %scalar, ptr %out
  %sum = fadd fast <2 x float> %exact, %x
  ret <2 x float> %sum
}

declare <2 x float> @dx.op.unary.v2f32(i32, <2 x float>) #0

attributes #0 = { nounwind memory(none) }
