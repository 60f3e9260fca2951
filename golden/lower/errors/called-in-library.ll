; golden err: lower %s
target triple = "dxil-pc-shadermodel6.6-library"

define hidden float @slope(float %x) {
  %slope = call float @llvm.dx.ddx.coarse.f32(float %x)
  ret float %slope
}

define void @shade() "hlsl.shader"="vertex" {
  %slope = call float @slope(float 1.0)
  ret void
}
