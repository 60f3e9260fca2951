; golden err: lower --triple dxil-pc-shadermodel6.3-pixel --scalarize %s
define void @main(<2 x double> %d, <2 x float> %f, <2000 x float> %long) {
  %overload = call <2 x double> @llvm.sin.v2f64(<2 x double> %d)
  %reduces = call i1 @llvm.dx.isnan.v2f32(<2 x float> %f)
  %too.long = call <2000 x float> @llvm.sin(<2000 x float> %long)
  ret void
}
