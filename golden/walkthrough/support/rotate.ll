target triple = "dxil-pc-shadermodel6.9-compute"

define float @neighbour(float %x) {
  %y = call float @llvm.dx.wave.rotate.down.f32(float %x, i32 1)
  ret float %y
}
