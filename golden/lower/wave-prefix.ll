define void @main(float %f, i32 %i, <2 x i64> %v, i1 %bit) {
  %sum = call float @llvm.dx.wave.prefix.sum.f32(float %f)
  %usum = call i32 @llvm.dx.wave.prefix.usum.i32(i32 %i)
  %product = call float @llvm.dx.wave.prefix.product.f32(float %f)
  %uproduct = call <2 x i64> @llvm.dx.wave.prefix.uproduct.v2i64(<2 x i64> %v)
  %count = call i32 @llvm.dx.wave.prefix.bit.count(i1 %bit)
  ret void
}
