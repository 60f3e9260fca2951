; golden err: lower -I ../../../defs --defs ../support/shared-class.td %s
target triple = "dxil-pc-shadermodel6.0-vertex"

define void @main(float %f) {
  %1 = call float @llvm.pure.f32(float %f)
  %2 = call float @llvm.binary.f32(float %f, i32 0)
  ret void
}
