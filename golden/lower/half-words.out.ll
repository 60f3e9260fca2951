%Members = type <{ <8 x half> }>

%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.CBufRet.i16.8 = type { i16, i16, i16, i16, i16, i16, i16, i16 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

; Only `align` says that these words may start in the middle of another.
define void @main(i32 %bytes, ptr %out) {
  %handle.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 2 }, i32 0, i1 false)
  %handle = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %handle.op, %dx.types.ResourceProperties { i32 13, i32 16 })
  %of.row.lshr = lshr i32 %bytes, 4
  %of.row.op = call %dx.types.CBufRet.i16.8 @dx.op.cbufferLoadLegacy.i16(i32 59, %dx.types.Handle %handle, i32 %of.row.lshr)
  %of.row.op.elem0 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 0
  %of.row.op.elem1 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 1
  %of.row.op.elem2 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 2
  %of.row.op.elem3 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 3
  %of.row.op.elem4 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 4
  %of.row.op.elem5 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 5
  %of.row.op.elem6 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 6
  %of.row.op.elem7 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op, 7
  %of.row.and = and i32 %bytes, 15
  %of.row.lshr.1 = lshr i32 %of.row.and, 1
  %of.row.icmp = icmp eq i32 %of.row.lshr.1, 1
  %of.row.icmp.1 = icmp eq i32 %of.row.lshr.1, 2
  %of.row.icmp.2 = icmp eq i32 %of.row.lshr.1, 3
  %of.row.icmp.3 = icmp eq i32 %of.row.lshr.1, 4
  %of.row.icmp.4 = icmp eq i32 %of.row.lshr.1, 5
  %of.row.icmp.5 = icmp eq i32 %of.row.lshr.1, 6
  %of.row.icmp.6 = icmp eq i32 %of.row.lshr.1, 7
  %of.row.select = select i1 %of.row.icmp, i16 %of.row.op.elem1, i16 %of.row.op.elem0
  %of.row.select.1 = select i1 %of.row.icmp.1, i16 %of.row.op.elem2, i16 %of.row.select
  %of.row.select.2 = select i1 %of.row.icmp.2, i16 %of.row.op.elem3, i16 %of.row.select.1
  %of.row.select.3 = select i1 %of.row.icmp.3, i16 %of.row.op.elem4, i16 %of.row.select.2
  %of.row.select.4 = select i1 %of.row.icmp.4, i16 %of.row.op.elem5, i16 %of.row.select.3
  %of.row.select.5 = select i1 %of.row.icmp.5, i16 %of.row.op.elem6, i16 %of.row.select.4
  %of.row.select.6 = select i1 %of.row.icmp.6, i16 %of.row.op.elem7, i16 %of.row.select.5
  %of.row.add = add i32 %bytes, 2
  %of.row.lshr.2 = lshr i32 %of.row.add, 4
  %of.row.op.1 = call %dx.types.CBufRet.i16.8 @dx.op.cbufferLoadLegacy.i16(i32 59, %dx.types.Handle %handle, i32 %of.row.lshr.2)
  %of.row.op.1.elem0 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 0
  %of.row.op.1.elem1 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 1
  %of.row.op.1.elem2 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 2
  %of.row.op.1.elem3 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 3
  %of.row.op.1.elem4 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 4
  %of.row.op.1.elem5 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 5
  %of.row.op.1.elem6 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 6
  %of.row.op.1.elem7 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op.1, 7
  %of.row.and.1 = and i32 %of.row.add, 15
  %of.row.lshr.3 = lshr i32 %of.row.and.1, 1
  %of.row.icmp.7 = icmp eq i32 %of.row.lshr.3, 1
  %of.row.icmp.8 = icmp eq i32 %of.row.lshr.3, 2
  %of.row.icmp.9 = icmp eq i32 %of.row.lshr.3, 3
  %of.row.icmp.10 = icmp eq i32 %of.row.lshr.3, 4
  %of.row.icmp.11 = icmp eq i32 %of.row.lshr.3, 5
  %of.row.icmp.12 = icmp eq i32 %of.row.lshr.3, 6
  %of.row.icmp.13 = icmp eq i32 %of.row.lshr.3, 7
  %of.row.select.7 = select i1 %of.row.icmp.7, i16 %of.row.op.1.elem1, i16 %of.row.op.1.elem0
  %of.row.select.8 = select i1 %of.row.icmp.8, i16 %of.row.op.1.elem2, i16 %of.row.select.7
  %of.row.select.9 = select i1 %of.row.icmp.9, i16 %of.row.op.1.elem3, i16 %of.row.select.8
  %of.row.select.10 = select i1 %of.row.icmp.10, i16 %of.row.op.1.elem4, i16 %of.row.select.9
  %of.row.select.11 = select i1 %of.row.icmp.11, i16 %of.row.op.1.elem5, i16 %of.row.select.10
  %of.row.select.12 = select i1 %of.row.icmp.12, i16 %of.row.op.1.elem6, i16 %of.row.select.11
  %of.row.select.13 = select i1 %of.row.icmp.13, i16 %of.row.op.1.elem7, i16 %of.row.select.12
  %of.row.zext = zext i16 %of.row.select.6 to i32
  %of.row.zext.1 = zext i16 %of.row.select.13 to i32
  %of.row.shl = shl i32 %of.row.zext.1, 16
  %of.row = or i32 %of.row.zext, %of.row.shl
  store i32 %of.row, ptr %out

  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 517 })
  %of.element.lshr = lshr i32 %bytes, 1
  %of.element.icmp = icmp eq i32 %of.element.lshr, 1
  %of.element.icmp.1 = icmp eq i32 %of.element.lshr, 2
  %of.element.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 0, i32 undef)
  %of.element.op.elem0 = extractvalue %dx.types.ResRet.i32 %of.element.op, 0
  %of.element.op.elem1 = extractvalue %dx.types.ResRet.i32 %of.element.op, 1
  %of.element.lshr.1 = lshr i32 %of.element.op.elem0, 16
  %of.element.trunc = trunc i32 %of.element.op.elem0 to i16
  %of.element.trunc.1 = trunc i32 %of.element.lshr.1 to i16
  %of.element.lshr.2 = lshr i32 %of.element.op.elem1, 16
  %of.element.trunc.2 = trunc i32 %of.element.op.elem1 to i16
  %of.element.trunc.3 = trunc i32 %of.element.lshr.2 to i16
  %of.element.select = select i1 %of.element.icmp, i16 %of.element.trunc.1, i16 %of.element.trunc
  %of.element.select.1 = select i1 %of.element.icmp.1, i16 %of.element.trunc.2, i16 %of.element.select
  %of.element.select.2 = select i1 %of.element.icmp, i16 %of.element.trunc.2, i16 %of.element.trunc.1
  %of.element.select.3 = select i1 %of.element.icmp.1, i16 %of.element.trunc.3, i16 %of.element.select.2
  %of.element.zext = zext i16 %of.element.select.1 to i32
  %of.element.zext.1 = zext i16 %of.element.select.3 to i32
  %of.element.shl = shl i32 %of.element.zext.1, 16
  %of.element = or i32 %of.element.zext, %of.element.shl
  store i32 %of.element, ptr %out
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0
declare %dx.types.CBufRet.i16.8 @dx.op.cbufferLoadLegacy.i16(i32, %dx.types.Handle, i32) #1
declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
