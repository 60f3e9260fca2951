target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i16 = type { i16, i16, i16, i16, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

define void @main(i32 %i) {
  %halves.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %halves = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %halves.op, %dx.types.ResourceProperties { i32 4364, i32 10 })
  %pair.op = call %dx.types.ResRet.i16 @dx.op.rawBufferLoad.i16(i32 139, %dx.types.Handle %halves, i32 %i, i32 0, i8 3, i32 2)
  %pair.op.elem0 = extractvalue %dx.types.ResRet.i16 %pair.op, 0
  %pair.op.elem1 = extractvalue %dx.types.ResRet.i16 %pair.op, 1
  %pair.zext = zext i16 %pair.op.elem0 to i32
  %pair.zext1 = zext i16 %pair.op.elem1 to i32
  %pair.shl = shl i32 %pair.zext1, 16
  %pair = or i32 %pair.zext, %pair.shl
  %1 = lshr i32 %pair, 16
  %2 = trunc i32 %pair to i16
  %3 = trunc i32 %1 to i16
  call void @dx.op.rawBufferStore.i16(i32 140, %dx.types.Handle %halves, i32 %i, i32 6, i16 %2, i16 %3, i16 undef, i16 undef, i8 3, i32 2)
  %bytes.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bytes.op, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %wide.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 4, i32 undef, i8 3, i32 4)
  %wide.op.elem0 = extractvalue %dx.types.ResRet.i32 %wide.op, 0
  %wide.op.elem1 = extractvalue %dx.types.ResRet.i32 %wide.op, 1
  %wide.zext = zext i32 %wide.op.elem0 to i64
  %wide.zext2 = zext i32 %wide.op.elem1 to i64
  %wide.shl = shl i64 %wide.zext2, 32
  %wide = or i64 %wide.zext, %wide.shl
  call void @dx.op.rawBufferStore.i64(i32 140, %dx.types.Handle %bytes, i32 16, i32 undef, i64 %wide, i64 undef, i64 undef, i64 undef, i8 1, i32 8)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.ResRet.i16 @dx.op.rawBufferLoad.i16(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare void @dx.op.rawBufferStore.i16(i32, %dx.types.Handle, i32, i32, i16, i16, i16, i16, i8, i32) #2

declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare void @dx.op.rawBufferStore.i64(i32, %dx.types.Handle, i32, i32, i64, i64, i64, i64, i8, i32) #2

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }
