; Every call is reported, in every function.
define void @types(double %d, <4 x float> %v, float %f, half %h) {
  %overload = call double @llvm.sin.f64(double %d)
  %vector = call <4 x float> @llvm.cos.v4f32(<4 x float> %v)
  %argument = call float @llvm.maxnum.f32(float %f,
                                          half %h)
  %count = call float @llvm.dx.dot2.f32(float %f, float %f)
  %result = call i32 @llvm.dx.isinf.f32(float %f)
  ret void
}

define void @target(i32 %i) {
  %fine = call i32 @llvm.smax.i32(i32 %i, i32 0)
  %stage = call i32 @llvm.dx.thread.id(i32 0)
  %version = call i32 @llvm.dx.dot4add.u8packed(i32 %i, i32 %i, i32 %i)
  ret void
}
