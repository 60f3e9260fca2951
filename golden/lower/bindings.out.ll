target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

define void @implicit() {
  %fixed.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 1 }, i32 1, i1 false)
  %fixed = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %fixed.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %single.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %single = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %single.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %pair.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 3, i32 0, i8 1 }, i32 3, i1 false)
  %pair = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %pair.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  ret void
}

define i32 @unbounded(i32 %i) {
  %index = shl i32 %i, 1
  %buffer.add = add i32 %index, 4
  %buffer.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 4, i32 -1, i32 2, i8 1 }, i32 %buffer.add, i1 true)
  %buffer = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %buffer.op, %dx.types.ResourceProperties { i32 36876, i32 4 })
  %count = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %buffer, i8 1)
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op, 0
  %sum = add i32 %count, %size
  ret i32 %sum
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #2

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }
attributes #2 = { nounwind memory(read) }
