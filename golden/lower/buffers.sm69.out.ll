target triple = "dxilv1.9-pc-shadermodel6.9-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f64 = type { double, double, double, double, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.v6f32 = type { <6 x float>, i32 }

define void @structured(i32 %i, i32 %k) {
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 4876, i32 48 })
  %wide.op = call %dx.types.ResRet.f64 @dx.op.rawBufferLoad.f64(i32 139, %dx.types.Handle %buffer, i32 %i, i32 0, i8 1, i32 8)
  %wide = extractvalue %dx.types.ResRet.f64 %wide.op, 0
  call void @dx.op.rawBufferStore.f64(i32 140, %dx.types.Handle %buffer, i32 0, i32 0, double %wide, double undef, double undef, double undef, i8 1, i32 8)
  %inner.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 8, i8 1, i32 4)
  %inner.op1 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 12, i8 1, i32 4)
  %inner.op2 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %buffer, i32 %i, i32 16, i8 1, i32 4)
  %field = extractvalue %dx.types.ResRet.f32 %inner.op2, 0
  %chosen.mul = mul i32 %k, 4
  %1 = add i32 %chosen.mul, 20
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %buffer, i32 0, i32 %1, float %field, float undef, float undef, float undef, i8 1, i32 4)
  %lanes.op = call %dx.types.ResRet.v6f32 @dx.op.rawBufferVectorLoad.v6f32(i32 303, %dx.types.Handle %buffer, i32 %i, i32 20, i32 4)
  %lanes = extractvalue %dx.types.ResRet.v6f32 %lanes.op, 0
  %2 = add i32 %chosen.mul, 20
  call void @dx.op.rawBufferVectorStore.v6f32(i32 304, %dx.types.Handle %buffer, i32 0, i32 %2, <6 x float> %lanes, i32 4)
  ret void
}

define i1 @status(i32 %offset, ptr %out) {
  %bytes.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bytes.op, %dx.types.ResourceProperties { i32 11, i32 0 })
  %plain.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 %offset, i32 undef, i8 1, i32 4)
  %next = extractvalue %dx.types.ResRet.i32 %plain.op, 0
  %tested.op = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %bytes, i32 %next, i32 undef, i8 1, i32 4)
  %tested.op.elem4 = extractvalue %dx.types.ResRet.i32 %tested.op, 4
  %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %tested.op.elem4)
  ret i1 %mapped
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.ResRet.f64 @dx.op.rawBufferLoad.f64(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare void @dx.op.rawBufferStore.f64(i32, %dx.types.Handle, i32, i32, double, double, double, double, i8, i32) #2

declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #1

declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #2

declare %dx.types.ResRet.v6f32 @dx.op.rawBufferVectorLoad.v6f32(i32, %dx.types.Handle, i32, i32, i32) #1

declare void @dx.op.rawBufferVectorStore.v6f32(i32, %dx.types.Handle, i32, i32, <6 x float>, i32) #2

declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }
attributes #2 = { nounwind }
