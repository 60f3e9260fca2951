target triple = "dxil-pc-shadermodel6.9-compute"

define i32 @neighbour(i32 %x) {
  %next = call i32 @dx.op.waveRotate.i32(i32 400, i32 %x, i32 1)
  ret i32 %next
}

declare i32 @dx.op.waveRotate.i32(i32, i32, i32) #0

attributes #0 = { nounwind }
