target triple = "dxilv1.0-pc-shadermodel6.0-compute"

%dx.types.Handle = type { ptr }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define void @implicit() {
  %fixed = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %single = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %pair = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 3, i1 false)
  ret void
}

define i32 @unbounded(i32 %i) {
  %index = shl i32 %i, 1
  %buffer.add = add i32 %index, 4
  %buffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 3, i32 %buffer.add, i1 true)
  %count = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %buffer, i8 1)
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op, 0
  %sum = add i32 %count, %size
  ret i32 %sum
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #0

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind }
