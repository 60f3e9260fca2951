target triple = "dxil-pc-shadermodel6.9-compute"

define <4 x float> @f(<4 x float> %x) {
  %r = call <4 x float> @dx.op.unary.v4f32(i32 13, <4 x float> %x), !dx.precise !0
  ret <4 x float> %r
}

declare <4 x float> @dx.op.unary.v4f32(i32, <4 x float>) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
