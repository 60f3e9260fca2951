%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

; With flags and a validator's version but no `dx.nativelowprec`, a shader has no 16-bit types.
define void @main(i32 %i) {
  %words.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %words = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %words.op, %dx.types.ResourceProperties { i32 4108, i32 4 })
  %half.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %words, i32 %i, i32 0, i8 1, i32 4)
  %half.op.elem0 = extractvalue %dx.types.ResRet.i32 %half.op, 0
  %half.lshr = lshr i32 %half.op.elem0, 16
  %half = trunc i32 %half.lshr to i16
  %.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %words, i32 %i, i32 0, i8 1, i32 4)
  %.op.elem0 = extractvalue %dx.types.ResRet.i32 %.op, 0
  %.and = and i32 %.op.elem0, -65536
  %.zext = zext i16 %half to i32
  %.or = or i32 %.and, %.zext
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %words, i32 %i, i32 0, i32 %.or, i32 undef, i32 undef, i32 undef, i8 1, i32 4)

  %bytes.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bytes.op, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %byte.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 4, i32 undef, i8 1, i32 4)
  %byte.op.elem0 = extractvalue %dx.types.ResRet.i32 %byte.op, 0
  %byte.lshr = lshr i32 %byte.op.elem0, 8
  %byte = trunc i32 %byte.lshr to i8
  %.op.1 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 8, i32 undef, i8 1, i32 4)
  %.op.1.elem0 = extractvalue %dx.types.ResRet.i32 %.op.1, 0
  %.and.1 = and i32 %.op.1.elem0, 16777215
  %.zext.1 = zext i8 %byte to i32
  %.shl = shl i32 %.zext.1, 24
  %.or.1 = or i32 %.and.1, %.shl
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %bytes, i32 8, i32 undef, i32 %.or.1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }
