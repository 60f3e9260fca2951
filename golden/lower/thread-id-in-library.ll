; golden out.ll: lower %s
; In a library, an entry point has its own stage.
target triple = "dxil-pc-shadermodel6.3-library"
define void @kernel() #0 {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  ret void
}
attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
