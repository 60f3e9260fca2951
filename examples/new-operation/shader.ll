target triple = "dxil-pc-shadermodel6.9-compute"

define i32 @neighbour(i32 %x) {
  %next = call i32 @llvm.dx.wave.rotate.i32(i32 %x, i32 1)
  ret i32 %next
}
