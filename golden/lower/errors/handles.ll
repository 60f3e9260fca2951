; golden err: lower --triple dxil-pc-shadermodel6.5-compute %s
; golden library.err: lower --triple dxil-pc-shadermodel6.3-library %s
define void @indices() {
  %last = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 2, i32 1, ptr null)
  %past = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 2, i32 2, ptr null)
  %negative = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 4, i32 -1, i32 -1, ptr null)
  ret void
}

define void @multisampled() {
  %image = call target("dx.MSTexture", float, 1, 4, 0, 3) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}
