; Where LLVM and Microsoft's compiler differ: the size of a writable texture is that of level 0, and
; 64-bit components are annotated as U32, which is 5 in the low byte of the second word.
; golden out.ll: lower %s --scalarize
target triple = "dxil-pc-shadermodel6.6-compute"

define <2 x i32> @main() {
  %doubles = call target("dx.TypedBuffer", <2 x double>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %canvas = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %size = call <2 x i32> @llvm.dx.resource.getdimensions.xy(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %canvas)
  ret <2 x i32> %size
}
