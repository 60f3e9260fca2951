%Item = type { <2 x float>, i32, half, half }

@shared = internal addrspace(3) global %Item undef

%dx.types.Handle = type { ptr }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f16 = type { half, half, half, half, i32 }

define void @main(i32 %i, i8 %byte, ptr %a, ptr %b) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4620, i32 16 })
  %.op = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 0, i8 3, i32 4)
  %.op.elem0 = extractvalue %dx.types.ResRet.f32 %.op, 0
  %.op.elem1 = extractvalue %dx.types.ResRet.f32 %.op, 1
  %.upto0 = insertelement <2 x float> poison, float %.op.elem0, i64 0
  %.upto1 = insertelement <2 x float> %.upto0, float %.op.elem1, i64 1
  %.op.1 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 8, i8 1, i32 4)
  %.op.1.elem0 = extractvalue %dx.types.ResRet.i32 %.op.1, 0
  %.op.2 = call %dx.types.ResRet.f16 @dx.op.rawBufferLoad.f16(i32 139, %dx.types.Handle %buffer, i32 %i, i32 12, i8 3, i32 2)
  %.op.2.elem0 = extractvalue %dx.types.ResRet.f16 %.op.2, 0
  %.op.2.elem1 = extractvalue %dx.types.ResRet.f16 %.op.2, 1
  %.upto0.1 = insertelement <2 x half> poison, half %.op.2.elem0, i64 0
  %.upto1.1 = insertelement <2 x half> %.upto0.1, half %.op.2.elem1, i64 1
  store <2 x float> %.upto1, ptr addrspace(3) @shared, align 1
  %.getelementptr = getelementptr inbounds i8, ptr addrspace(3) @shared, i32 8
  store i32 %.op.1.elem0, ptr addrspace(3) %.getelementptr, align 1
  %.getelementptr.1 = getelementptr inbounds i8, ptr addrspace(3) @shared, i32 12
  store <2 x half> %.upto1.1, ptr addrspace(3) %.getelementptr.1, align 1
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 0, float 0.0, float 0.0, float undef, float undef, i8 3, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 8, i32 0, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %.zext = zext i8 %byte to i32
  %.mul = mul i32 %.zext, 16843009
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 8, i32 %.mul, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ; In ordinary memory, only a move is expanded.
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 8, i1 false)
  %.load = load i32, ptr %b, align 1
  %.getelementptr.2 = getelementptr inbounds i8, ptr %b, i32 4
  %.load.1 = load i16, ptr %.getelementptr.2, align 1
  %.getelementptr.3 = getelementptr inbounds i8, ptr %b, i32 6
  %.load.2 = load i8, ptr %.getelementptr.3, align 1
  store i32 %.load, ptr %a, align 1
  %.getelementptr.4 = getelementptr inbounds i8, ptr %a, i32 4
  store i16 %.load.1, ptr %.getelementptr.4, align 1
  %.getelementptr.5 = getelementptr inbounds i8, ptr %a, i32 6
  store i8 %.load.2, ptr %.getelementptr.5, align 1
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0
declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #1
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1
declare %dx.types.ResRet.f16 @dx.op.rawBufferLoad.f16(i32, %dx.types.Handle, i32, i32, i8, i32) #1
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #2
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }
