; golden main.ll: lower %s --scalarize
; Float literals after LLVM 22 stay as they are written.
target triple = "dxil-pc-shadermodel6.6-compute"
define float @f(float %x, <2 x float> %v) {
  %a = call float @llvm.maxnum.f32(float %x, float -nan(0x2A))
  %b = call float @llvm.minnum.f32(float %a, float +snan(0x7))
  %c = call float @llvm.minnum.f32(float %b, float +inf)
  %d = call float @llvm.minnum.f32(float %c, float f0x3DCCCCCD)
  %e = call <2 x float> @llvm.minnum.v2f32(<2 x float> %v, <2 x float> <float +qnan, float +nan(0x3)>)
  ret float %d
}
