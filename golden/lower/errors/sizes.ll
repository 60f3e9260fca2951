; golden err: lower %s
target triple = "dxil-pc-shadermodel6.1-compute"

define void @main() {
  %long = call target("dx.RawBuffer", [513 x i32], 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %uneven = call target("dx.RawBuffer", [3 x i16], 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %large = call target("dx.CBuffer", [4097 x <4 x i32>]) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}
