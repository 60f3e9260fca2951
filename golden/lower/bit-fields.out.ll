target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

define void @main(i32 %i) {
  %words.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %words = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %words.op, %dx.types.ResourceProperties { i32 4108, i32 4 })
  %half.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %words, i32 %i, i32 0, i8 1, i32 4)
  %half.op.elem0 = extractvalue %dx.types.ResRet.i32 %half.op, 0
  %half.lshr = lshr i32 %half.op.elem0, 16
  %half = trunc i32 %half.lshr to i16
  %1 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %words, i32 %i, i32 0, i8 1, i32 4)
  %2 = extractvalue %dx.types.ResRet.i32 %1, 0
  %3 = and i32 %2, -65536
  %4 = zext i16 %half to i32
  %5 = or i32 %3, %4
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %words, i32 %i, i32 0, i32 %5, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %bytes.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bytes.op, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %byte.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 4, i32 undef, i8 1, i32 4)
  %byte.op.elem0 = extractvalue %dx.types.ResRet.i32 %byte.op, 0
  %byte.lshr = lshr i32 %byte.op.elem0, 8
  %byte = trunc i32 %byte.lshr to i8
  %6 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 8, i32 undef, i8 1, i32 4)
  %7 = extractvalue %dx.types.ResRet.i32 %6, 0
  %8 = and i32 %7, 16777215
  %9 = zext i8 %byte to i32
  %10 = shl i32 %9, 24
  %11 = or i32 %8, %10
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %bytes, i32 8, i32 undef, i32 %11, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
