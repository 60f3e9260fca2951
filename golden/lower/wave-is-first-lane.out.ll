target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define i1 @main() {
  %first = call i1 @dx.op.waveIsFirstLane(i32 110)
  ret i1 %first
}

declare i1 @dx.op.waveIsFirstLane(i32) #0

attributes #0 = { nounwind }
