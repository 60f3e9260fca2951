define void @main(float %f) {
  %misspelt = call float @llvm.dx.saturat.f32(float %f)
  %real = call { float, float } @llvm.modf.f32(float %f)
  ret void
}
