target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.CBufRet.i16.8 = type { i16, i16, i16, i16, i16, i16, i16, i16 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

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
  %of.row.lshr1 = lshr i32 %of.row.and, 1
  %of.row.icmp = icmp eq i32 %of.row.lshr1, 1
  %of.row.icmp2 = icmp eq i32 %of.row.lshr1, 2
  %of.row.icmp3 = icmp eq i32 %of.row.lshr1, 3
  %of.row.icmp4 = icmp eq i32 %of.row.lshr1, 4
  %of.row.icmp5 = icmp eq i32 %of.row.lshr1, 5
  %of.row.icmp6 = icmp eq i32 %of.row.lshr1, 6
  %of.row.icmp7 = icmp eq i32 %of.row.lshr1, 7
  %of.row.select = select i1 %of.row.icmp, i16 %of.row.op.elem1, i16 %of.row.op.elem0
  %of.row.select8 = select i1 %of.row.icmp2, i16 %of.row.op.elem2, i16 %of.row.select
  %of.row.select9 = select i1 %of.row.icmp3, i16 %of.row.op.elem3, i16 %of.row.select8
  %of.row.select10 = select i1 %of.row.icmp4, i16 %of.row.op.elem4, i16 %of.row.select9
  %of.row.select11 = select i1 %of.row.icmp5, i16 %of.row.op.elem5, i16 %of.row.select10
  %of.row.select12 = select i1 %of.row.icmp6, i16 %of.row.op.elem6, i16 %of.row.select11
  %of.row.select13 = select i1 %of.row.icmp7, i16 %of.row.op.elem7, i16 %of.row.select12
  %of.row.add = add i32 %bytes, 2
  %of.row.lshr14 = lshr i32 %of.row.add, 4
  %of.row.op15 = call %dx.types.CBufRet.i16.8 @dx.op.cbufferLoadLegacy.i16(i32 59, %dx.types.Handle %handle, i32 %of.row.lshr14)
  %of.row.op.elem016 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 0
  %of.row.op.elem117 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 1
  %of.row.op.elem218 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 2
  %of.row.op.elem319 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 3
  %of.row.op.elem420 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 4
  %of.row.op.elem521 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 5
  %of.row.op.elem622 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 6
  %of.row.op.elem723 = extractvalue %dx.types.CBufRet.i16.8 %of.row.op15, 7
  %of.row.and24 = and i32 %of.row.add, 15
  %of.row.lshr25 = lshr i32 %of.row.and24, 1
  %of.row.icmp26 = icmp eq i32 %of.row.lshr25, 1
  %of.row.icmp27 = icmp eq i32 %of.row.lshr25, 2
  %of.row.icmp28 = icmp eq i32 %of.row.lshr25, 3
  %of.row.icmp29 = icmp eq i32 %of.row.lshr25, 4
  %of.row.icmp30 = icmp eq i32 %of.row.lshr25, 5
  %of.row.icmp31 = icmp eq i32 %of.row.lshr25, 6
  %of.row.icmp32 = icmp eq i32 %of.row.lshr25, 7
  %of.row.select33 = select i1 %of.row.icmp26, i16 %of.row.op.elem117, i16 %of.row.op.elem016
  %of.row.select34 = select i1 %of.row.icmp27, i16 %of.row.op.elem218, i16 %of.row.select33
  %of.row.select35 = select i1 %of.row.icmp28, i16 %of.row.op.elem319, i16 %of.row.select34
  %of.row.select36 = select i1 %of.row.icmp29, i16 %of.row.op.elem420, i16 %of.row.select35
  %of.row.select37 = select i1 %of.row.icmp30, i16 %of.row.op.elem521, i16 %of.row.select36
  %of.row.select38 = select i1 %of.row.icmp31, i16 %of.row.op.elem622, i16 %of.row.select37
  %of.row.select39 = select i1 %of.row.icmp32, i16 %of.row.op.elem723, i16 %of.row.select38
  %of.row.zext = zext i16 %of.row.select13 to i32
  %of.row.zext40 = zext i16 %of.row.select39 to i32
  %of.row.shl = shl i32 %of.row.zext40, 16
  %of.row = or i32 %of.row.zext, %of.row.shl
  store i32 %of.row, ptr %out
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 517 })
  %of.element.lshr = lshr i32 %bytes, 1
  %of.element.icmp = icmp eq i32 %of.element.lshr, 1
  %of.element.icmp41 = icmp eq i32 %of.element.lshr, 2
  %of.element.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 0, i32 undef)
  %of.element.op.elem0 = extractvalue %dx.types.ResRet.i32 %of.element.op, 0
  %of.element.op.elem1 = extractvalue %dx.types.ResRet.i32 %of.element.op, 1
  %of.element.lshr42 = lshr i32 %of.element.op.elem0, 16
  %of.element.trunc = trunc i32 %of.element.op.elem0 to i16
  %of.element.trunc43 = trunc i32 %of.element.lshr42 to i16
  %of.element.lshr44 = lshr i32 %of.element.op.elem1, 16
  %of.element.trunc45 = trunc i32 %of.element.op.elem1 to i16
  %of.element.trunc46 = trunc i32 %of.element.lshr44 to i16
  %of.element.select = select i1 %of.element.icmp, i16 %of.element.trunc43, i16 %of.element.trunc
  %of.element.select47 = select i1 %of.element.icmp41, i16 %of.element.trunc45, i16 %of.element.select
  %of.element.select48 = select i1 %of.element.icmp, i16 %of.element.trunc45, i16 %of.element.trunc43
  %of.element.select49 = select i1 %of.element.icmp41, i16 %of.element.trunc46, i16 %of.element.select48
  %of.element.zext = zext i16 %of.element.select47 to i32
  %of.element.zext50 = zext i16 %of.element.select49 to i32
  %of.element.shl = shl i32 %of.element.zext50, 16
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
