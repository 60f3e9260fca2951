define void @main(float %f, target("dx.RawBuffer", float, 1, 0) %buffer) {
  %expanded = call float @llvm.pow.f32(float %f, float %f)
  %misspelt = call float @llvm.dx.saturat.f32(float %f)
  %resource = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", float, 1, 0) %buffer, i8 1)
  ret void
}
