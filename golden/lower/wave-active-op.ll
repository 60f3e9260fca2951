define void @scalars(half %h, float %f, double %d, i16 %s, i32 %i, i64 %l) {
  %sum = call half @llvm.dx.wave.reduce.sum.f16(half %h)
  %usum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %i)
  %product = call float @llvm.dx.wave.product.f32(float %f)
  %uproduct = call i64 @llvm.dx.wave.uproduct.i64(i64 %l)
  %min = call double @llvm.dx.wave.reduce.min.f64(double %d)
  %umin = call i16 @llvm.dx.wave.reduce.umin.i16(i16 %s)
  %max = call i32 @llvm.dx.wave.reduce.max.i32(i32 %i)
  %umax = call i32 @llvm.dx.wave.reduce.umax.i32(i32 %i)
  ret void
}

define <3 x i32> @vectors(<2 x half> %h, <3 x i32> %i) {
  %sum = call <2 x half> @llvm.dx.wave.reduce.sum.v2f16(<2 x half> %h)
  %umax = call <3 x i32> @llvm.dx.wave.reduce.umax.v3i32(<3 x i32> %i)
  ret <3 x i32> %umax
}
