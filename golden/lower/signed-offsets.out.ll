target triple = "dxilv1.2-pc-shadermodel6.2-compute"

%dx.types.Handle = type { ptr }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }

define void @narrow(i32 %x, i8 %back) {
  %pairs = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %most = call i32 @dx.op.binary.i32(i32 37, i32 %x, i32 -1)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %pairs, i32 0, i32 4, i32 %most, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %computed.sext = sext i8 %back to i32
  %computed.mul = mul i32 %computed.sext, 4
  %1 = add i32 %computed.mul, 8
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %pairs, i32 0, i32 %1, i32 -16, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}

define i32 @blur(i32 %k) {
  %weights = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %row.mul = mul i32 %k, 16
  %weight.add = add i32 %row.mul, 32
  %weight.lshr = lshr i32 %weight.add, 4
  %weight.op = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %weights, i32 %weight.lshr)
  %weight = extractvalue %dx.types.CBufRet.i32 %weight.op, 1
  ret i32 %weight
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

declare i32 @dx.op.binary.i32(i32, i32, i32) #1

declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2

declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #0

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }
