; golden txt: check %s
; golden given.txt: check %s --triple dxil-pc-shadermodel6.0-compute
define i32 @main() {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  ret i32 %id
}
