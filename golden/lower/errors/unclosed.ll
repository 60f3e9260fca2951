define float @main(float %f) {
  %1 = call float @llvm.sin.f32(float %f
  ret float %1
}
