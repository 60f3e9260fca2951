; golden out.ll: lower %s
; Shader model 6.9 has operations on vectors.
target triple = "dxil-pc-shadermodel6.9-compute"
define <4 x float> @f(<4 x float> %x) {
  %r = call <4 x float> @llvm.sin.v4f32(<4 x float> %x)
  ret <4 x float> %r
}
