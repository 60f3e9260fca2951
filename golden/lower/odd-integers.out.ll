target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define i10 @main(i10 %x, <2 x i8> %pair) {
  %reversed.zext = zext i10 %x to i32
  %reversed.op = call i32 @dx.op.unary.i32(i32 30, i32 %reversed.zext)
  %reversed.lshr = lshr i32 %reversed.op, 22
  %reversed = trunc i32 %reversed.lshr to i10
  %pair.i0 = extractelement <2 x i8> %pair, i64 0
  %least.zext = zext i8 %pair.i0 to i32
  %pair.i1 = extractelement <2 x i8> %pair, i64 1
  %least.zext1 = zext i8 %pair.i1 to i32
  %least.zext2 = zext i8 -1 to i32
  %least.zext3 = zext i8 7 to i32
  %least.i0 = call i32 @dx.op.binary.i32(i32 40, i32 %least.zext, i32 %least.zext2)
  %least.i1 = call i32 @dx.op.binary.i32(i32 40, i32 %least.zext1, i32 %least.zext3)
  %lane = trunc i32 %least.i1 to i8
  %wide = zext i8 %lane to i10
  %most.sext = sext i10 %wide to i32
  %most.sext4 = sext i10 -3 to i32
  %most.op = call i32 @dx.op.binary.i32(i32 37, i32 %most.sext, i32 %most.sext4)
  %most = trunc i32 %most.op to i10
  %both = xor i10 %reversed, %most
  ret i10 %both
}

declare i32 @dx.op.unary.i32(i32, i32) #0

declare i32 @dx.op.binary.i32(i32, i32, i32) #0

attributes #0 = { nounwind memory(none) }
