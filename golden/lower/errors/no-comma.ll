define float @main(float %a, float %b) {
  %1 = call float @llvm.sin.f32(float %a float %b)
  ret float %1
}
