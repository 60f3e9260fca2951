target triple = "dxil-pc-shadermodel6.6-compute"

%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }

define void @main() #0 {
  %numbers.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 3, i32 3, i32 0, i8 1 }, i32 3, i1 false)
  %numbers = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %numbers.op, %dx.types.ResourceProperties { i32 4108, i32 4 })
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %numbers, i32 %id, i32 0, i32 %id, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #1

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #1

declare i32 @dx.op.threadId.i32(i32, i32) #1

declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2

attributes #0 = { noinline optnone }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }
