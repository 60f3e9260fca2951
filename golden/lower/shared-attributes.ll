; golden out.ll: lower -I ../../defs --defs support/shared-class.td %s
; One declaration serves both operations, so it claims only what holds for both.
target triple = "dxil-pc-shadermodel6.0-vertex"

define void @main(half %h, float %f) {
  %1 = call half @llvm.pure.f16(half %h)
  %2 = call float @llvm.pure.f32(float %f)
  %3 = call float @llvm.reads.f32(float %f)
  ret void
}
