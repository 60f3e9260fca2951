target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main(i32 %i, i64 %l, <2 x i32> %v, i1 %bit) {
  %and = call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %i, i8 0)
  %or = call i64 @dx.op.waveActiveBit.i64(i32 120, i64 %l, i8 1)
  %v.i0 = extractelement <2 x i32> %v, i64 0
  %xor.i0 = call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %v.i0, i8 2)
  %v.i1 = extractelement <2 x i32> %v, i64 1
  %xor.i1 = call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %v.i1, i8 2)
  %count = call i32 @dx.op.waveAllOp(i32 135, i1 %bit)
  ret void
}

declare i32 @dx.op.waveActiveBit.i32(i32, i32, i8) #0

declare i64 @dx.op.waveActiveBit.i64(i32, i64, i8) #0

declare i32 @dx.op.waveAllOp(i32, i1) #0

attributes #0 = { nounwind }
