; golden out.ll: lower %s
; A call is precise unless it has every fast-math flag that lets its result change.
target triple = "dxil-pc-shadermodel6.6-compute"
define float @f(float %x) {
  %strict = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
  %loose = call fast float @llvm.fmuladd.f32(float %x, float %x, float %strict)
  ret float %loose
}
