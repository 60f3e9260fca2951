target triple = "dxilv1.0-pc-shadermodel6.0-compute"

%dx.types.Handle = type { ptr }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.splitdouble = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }

define void @structured(i32 %i, i32 %k) {
  %buffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %wide.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 0)
  %wide.op.elem0 = extractvalue %dx.types.ResRet.i32 %wide.op, 0
  %wide.op.elem1 = extractvalue %dx.types.ResRet.i32 %wide.op, 1
  %wide = call double @dx.op.makeDouble.f64(i32 101, i32 %wide.op.elem0, i32 %wide.op.elem1)
  %1 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %wide)
  %2 = extractvalue %dx.types.splitdouble %1, 0
  %3 = extractvalue %dx.types.splitdouble %1, 1
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %buffer, i32 0, i32 0, i32 %2, i32 %3, i32 undef, i32 undef, i8 3)
  %inner.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 8)
  %inner.op1 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 12)
  %inner.op2 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 16)
  %field = extractvalue %dx.types.ResRet.f32 %inner.op2, 0
  %chosen.mul = mul i32 %k, 4
  %4 = add i32 %chosen.mul, 20
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 0, i32 %4, float %field, float undef, float undef, float undef, i8 1)
  %lanes.op = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 20)
  %lanes.op.elem0 = extractvalue %dx.types.ResRet.f32 %lanes.op, 0
  %lanes.op.elem1 = extractvalue %dx.types.ResRet.f32 %lanes.op, 1
  %lanes.op.elem2 = extractvalue %dx.types.ResRet.f32 %lanes.op, 2
  %lanes.op.elem3 = extractvalue %dx.types.ResRet.f32 %lanes.op, 3
  %lanes.op3 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 %i, i32 36)
  %lanes.op.elem04 = extractvalue %dx.types.ResRet.f32 %lanes.op3, 0
  %lanes.op.elem15 = extractvalue %dx.types.ResRet.f32 %lanes.op3, 1
  %5 = add i32 %chosen.mul, 20
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 0, i32 %5, float %lanes.op.elem0, float %lanes.op.elem1, float %lanes.op.elem2, float %lanes.op.elem3, i8 15)
  %6 = add i32 %chosen.mul, 36
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %buffer, i32 0, i32 %6, float %lanes.op.elem04, float %lanes.op.elem15, float undef, float undef, i8 3)
  ret void
}

define i1 @status(i32 %offset, ptr %out) {
  %bytes = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %plain.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %bytes, i32 %offset, i32 undef)
  %next = extractvalue %dx.types.ResRet.i32 %plain.op, 0
  %tested.op = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %bytes, i32 %next, i32 undef)
  %tested.op.elem4 = extractvalue %dx.types.ResRet.i32 %tested.op, 4
  %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %tested.op.elem4)
  ret i1 %mapped
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #0

declare double @dx.op.makeDouble.f64(i32, i32, i32) #1

declare %dx.types.splitdouble @dx.op.splitDouble.f64(i32, double) #1

declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #2

declare %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32, %dx.types.Handle, i32, i32) #0

declare void @dx.op.bufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8) #2

declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32) #0

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }
