target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main(float %f, i32 %i, <2 x i64> %v, i1 %bit) {
  %sum = call float @dx.op.wavePrefixOp.f32(i32 121, float %f, i8 0, i8 0), !dx.precise !0
  %usum = call i32 @dx.op.wavePrefixOp.i32(i32 121, i32 %i, i8 0, i8 1)
  %product = call float @dx.op.wavePrefixOp.f32(i32 121, float %f, i8 1, i8 0), !dx.precise !0
  %v.i0 = extractelement <2 x i64> %v, i64 0
  %uproduct.i0 = call i64 @dx.op.wavePrefixOp.i64(i32 121, i64 %v.i0, i8 1, i8 1)
  %v.i1 = extractelement <2 x i64> %v, i64 1
  %uproduct.i1 = call i64 @dx.op.wavePrefixOp.i64(i32 121, i64 %v.i1, i8 1, i8 1)
  %count = call i32 @dx.op.wavePrefixOp(i32 136, i1 %bit)
  ret void
}

declare float @dx.op.wavePrefixOp.f32(i32, float, i8, i8) #0

declare i32 @dx.op.wavePrefixOp.i32(i32, i32, i8, i8) #0

declare i64 @dx.op.wavePrefixOp.i64(i32, i64, i8, i8) #0

declare i32 @dx.op.wavePrefixOp(i32, i1) #0

attributes #0 = { nounwind }

!0 = !{i32 1}
