target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

define void @part(i32 %i, i32 %lane, float %x) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 777 })
  %1 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %2 = extractvalue %dx.types.ResRet.f32 %1, 0
  %3 = extractvalue %dx.types.ResRet.f32 %1, 2
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, float %2, float %x, float %3, float %2, i8 15)
  %any.mul = mul i32 %lane, 4
  %4 = lshr i32 %any.mul, 2
  %5 = icmp eq i32 %4, 0
  %6 = icmp eq i32 %4, 1
  %7 = icmp eq i32 %4, 2
  %8 = bitcast i32 7 to float
  %9 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %10 = extractvalue %dx.types.ResRet.f32 %9, 0
  %11 = extractvalue %dx.types.ResRet.f32 %9, 1
  %12 = extractvalue %dx.types.ResRet.f32 %9, 2
  %13 = select i1 %5, float %8, float %10
  %14 = select i1 %6, float %8, float %11
  %15 = select i1 %7, float %8, float %12
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, float %13, float %14, float %15, float %13, i8 15)
  ret void
}

define void @wide(i32 %i) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4106, i32 261 })
  %old.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 undef)
  %old.op.elem0 = extractvalue %dx.types.ResRet.i32 %old.op, 0
  %old.op.elem1 = extractvalue %dx.types.ResRet.i32 %old.op, 1
  %old.zext = zext i32 %old.op.elem0 to i64
  %old.zext1 = zext i32 %old.op.elem1 to i64
  %old.shl = shl i64 %old.zext1, 32
  %old = or i64 %old.zext, %old.shl
  %new = mul i64 %old, 3
  %1 = lshr i64 %new, 32
  %2 = trunc i64 %new to i32
  %3 = trunc i64 %1 to i32
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %buffer, i32 %i, i32 undef, i32 %2, i32 %3, i32 %2, i32 %2, i8 15)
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
