target triple = "dxil-pc-shadermodel6.0-library"

define float @fade(float %x) {
  %y = call float @llvm.dx.smoothstep.f32(float 0.0, float 4.0, float %x)
  ret float %y
}
