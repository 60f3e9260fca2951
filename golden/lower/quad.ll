define void @main(float %f, i16 %s, <2 x double> %v) {
  %x = call float @llvm.dx.quad.read.across.x.f32(float %f)
  %y = call i16 @llvm.dx.quad.read.across.y.i16(i16 %s)
  %diagonal = call <2 x double> @llvm.dx.quad.read.across.diagonal.v2f64(<2 x double> %v)
  ret void
}
