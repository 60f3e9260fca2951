%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

; Part of an element is written by writing all of it back.
define void @part(i32 %i, i32 %lane, float %x) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 777 })
  %.op = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %.op.elem0 = extractvalue %dx.types.ResRet.f32 %.op, 0
  %.op.elem2 = extractvalue %dx.types.ResRet.f32 %.op, 2
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, float %.op.elem0, float %x, float %.op.elem2, float %.op.elem0, i8 15)
  %any.mul = mul i32 %lane, 4
  %.lshr = lshr i32 %any.mul, 2
  %.icmp = icmp eq i32 %.lshr, 0
  %.icmp.1 = icmp eq i32 %.lshr, 1
  %.icmp.2 = icmp eq i32 %.lshr, 2
  %.bitcast = bitcast i32 7 to float
  %.op.1 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %.op.1.elem0 = extractvalue %dx.types.ResRet.f32 %.op.1, 0
  %.op.1.elem1 = extractvalue %dx.types.ResRet.f32 %.op.1, 1
  %.op.1.elem2 = extractvalue %dx.types.ResRet.f32 %.op.1, 2
  %.select = select i1 %.icmp, float %.bitcast, float %.op.1.elem0
  %.select.1 = select i1 %.icmp.1, float %.bitcast, float %.op.1.elem1
  %.select.2 = select i1 %.icmp.2, float %.bitcast, float %.op.1.elem2
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, float %.select, float %.select.1, float %.select.2, float %.select, i8 15)
  ret void
}

define void @wide(i32 %i) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 262 })
  %old.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %old.op.elem0 = extractvalue %dx.types.ResRet.i32 %old.op, 0
  %old.op.elem1 = extractvalue %dx.types.ResRet.i32 %old.op, 1
  %old.zext = zext i32 %old.op.elem0 to i64
  %old.zext.1 = zext i32 %old.op.elem1 to i64
  %old.shl = shl i64 %old.zext.1, 32
  %old = or i64 %old.zext, %old.shl
  %new = mul i64 %old, 3
  %.lshr = lshr i64 %new, 32
  %.trunc = trunc i64 %new to i32
  %.trunc.1 = trunc i64 %.lshr to i32
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, i32 %.trunc, i32 %.trunc.1, i32 %.trunc, i32 %.trunc, i8 15)
  ret void
}

define void @texel(<2 x i32> %at) {
  %image.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 2, i32 0, i8 1 }, i32 2, i1 false)
  %image = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %image.op, %dx.types.ResourceProperties { i32 4098, i32 521 })
  %at.i0 = extractelement <2 x i32> %at, i64 0
  %at.i1 = extractelement <2 x i32> %at, i64 1
  %colour.op = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %image, i32 undef, i32 %at.i0, i32 %at.i1, i32 undef, i32 undef, i32 undef, i32 undef)
  %colour.op.elem0 = extractvalue %dx.types.ResRet.f32 %colour.op, 0
  %colour.op.elem1 = extractvalue %dx.types.ResRet.f32 %colour.op, 1
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %image, i32 %at.i0, i32 %at.i1, i32 undef, float %colour.op.elem1, float %colour.op.elem0, float %colour.op.elem1, float %colour.op.elem1, i8 15)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0
declare %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32, %dx.types.Handle, i32, i32) #1
declare void @dx.op.bufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8) #2
declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #1
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #2
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #1
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #2

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }
