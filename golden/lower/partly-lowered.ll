declare float @dx.op.unary.f32(i32, float) #7

define float @main(float %x) {
  %cos = call float @dx.op.unary.f32(i32 12, float %x)
  %sin = call float @llvm.sin.f32(float %cos)
  %min = call float @llvm.minnum.f32(float %sin, float %x)
  ret float %min
}

attributes #7 = { nounwind memory(none) }
