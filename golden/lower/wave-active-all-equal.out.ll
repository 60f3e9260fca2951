target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define <2 x i1> @main(half %h, <2 x i32> %v) {
  %scalar = call i1 @dx.op.waveActiveAllEqual.f16(i32 115, half %h)
  %all = call i1 @dx.op.waveAllTrue(i32 114, i1 %scalar)
  %v.i0 = extractelement <2 x i32> %v, i64 0
  %vector.i0 = call i1 @dx.op.waveActiveAllEqual.i32(i32 115, i32 %v.i0)
  %v.i1 = extractelement <2 x i32> %v, i64 1
  %vector.i1 = call i1 @dx.op.waveActiveAllEqual.i32(i32 115, i32 %v.i1)
  %vector.upto0 = insertelement <2 x i1> poison, i1 %vector.i0, i64 0
  %vector = insertelement <2 x i1> %vector.upto0, i1 %vector.i1, i64 1
  ret <2 x i1> %vector
}

declare i1 @dx.op.waveActiveAllEqual.f16(i32, half) #0

declare i1 @dx.op.waveAllTrue(i32, i1) #0

declare i1 @dx.op.waveActiveAllEqual.i32(i32, i32) #0

attributes #0 = { nounwind }
