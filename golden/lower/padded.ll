; Clang 22 pads a `float3` in a struct. The IR's stride holds, with a warning.
; golden out: lower %s
target triple = "dxil-pc-shadermodel6.6-compute"

%Light = type { <3 x float>, [4 x i8], float }

define void @main() {
  %lights = call target("dx.RawBuffer", %Light, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}
