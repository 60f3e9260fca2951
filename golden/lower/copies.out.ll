target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%Item = type { <2 x float>, i32, half, half }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f16 = type { half, half, half, half, i32 }

@shared = internal addrspace(3) global %Item undef

define void @main(i32 %i, i8 %byte, ptr %a, ptr %b) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4620, i32 16 })
  %1 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 0, i8 3, i32 4)
  %2 = extractvalue %dx.types.ResRet.f32 %1, 0
  %3 = extractvalue %dx.types.ResRet.f32 %1, 1
  %4 = insertelement <2 x float> poison, float %2, i64 0
  %5 = insertelement <2 x float> %4, float %3, i64 1
  %6 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 8, i8 1, i32 4)
  %7 = extractvalue %dx.types.ResRet.i32 %6, 0
  %8 = call %dx.types.ResRet.f16 @dx.op.rawBufferLoad.f16(i32 139, %dx.types.Handle %buffer, i32 %i, i32 12, i8 3, i32 2)
  %9 = extractvalue %dx.types.ResRet.f16 %8, 0
  %10 = extractvalue %dx.types.ResRet.f16 %8, 1
  %11 = insertelement <2 x half> poison, half %9, i64 0
  %12 = insertelement <2 x half> %11, half %10, i64 1
  store <2 x float> %5, ptr addrspace(3) @shared, align 1
  %13 = getelementptr inbounds i8, ptr addrspace(3) @shared, i32 8
  store i32 %7, ptr addrspace(3) %13, align 1
  %14 = getelementptr inbounds i8, ptr addrspace(3) @shared, i32 12
  store <2 x half> %12, ptr addrspace(3) %14, align 1
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 0, float 0.000000e+00, float 0.000000e+00, float undef, float undef, i8 3, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 8, i32 0, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %15 = zext i8 %byte to i32
  %16 = mul i32 %15, 16843009
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %buffer, i32 %i, i32 8, i32 %16, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 8, i1 false)
  %17 = load i32, ptr %b, align 1
  %18 = getelementptr inbounds i8, ptr %b, i32 4
  %19 = load i16, ptr %18, align 1
  %20 = getelementptr inbounds i8, ptr %b, i32 6
  %21 = load i8, ptr %20, align 1
  store i32 %17, ptr %a, align 1
  %22 = getelementptr inbounds i8, ptr %a, i32 4
  store i16 %19, ptr %22, align 1
  %23 = getelementptr inbounds i8, ptr %a, i32 6
  store i8 %21, ptr %23, align 1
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
