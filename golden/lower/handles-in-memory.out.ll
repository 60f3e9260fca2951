target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%Buffer = type { i32 }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.Handle = type { ptr }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }

@Out = internal global %Buffer poison

define hidden void @called(i32 %value) {
  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %2 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %1, %dx.types.ResourceProperties { i32 4106, i32 260 })
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %2, i32 0, i32 undef, i32 %value, i32 %value, i32 %value, i32 %value, i8 15)
  ret void
}

define void @main(i32 %i) #0 {
  %pair = alloca [2 x %Buffer]
  %spare = alloca i32
  %out.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %out = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %out.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  store i32 0, ptr @Out
  %a.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 8, i32 0, i8 1 }, i32 3, i1 false)
  %a = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %a.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %b.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 8, i32 0, i8 1 }, i32 6, i1 false)
  %b = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  store i32 2, ptr %pair
  store i32 5, ptr %spare
  %copy = load i32, ptr %spare
  %second = getelementptr i8, ptr %pair, i32 4
  store i32 %copy, ptr %second
  %chosen.at = getelementptr %Buffer, ptr %pair, i32 %i
  %chosen.load = load i32, ptr %chosen.at
  %size.add = add i32 %chosen.load, 1
  %size.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 8, i32 0, i8 1 }, i32 %size.add, i1 true)
  %size.op1 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %size.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %size.op2 = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %size.op1, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op2, 0
  call void @called(i32 %size)
  ret void
}

define i32 @halves() {
  %pair = alloca [2 x %Buffer]
  %slot = alloca i32
  %a.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %a = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %a.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %b.op = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 1, i8 1 }, i32 0, i1 false)
  %b = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b.op, %dx.types.ResourceProperties { i32 4106, i32 260 })
  %second = getelementptr i8, ptr %pair, i32 4
  store i32 0, ptr %pair
  store i32 0, ptr %second
  %both = load i64, ptr %pair
  %shifted = lshr i64 %both, 32
  %high = trunc i64 %shifted to i32
  store i32 %high, ptr %slot
  %size.op = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %b, i32 undef)
  %size = extractvalue %dx.types.Dimensions %size.op, 0
  ret i32 %size
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #1

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #1

declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #2

declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #3

attributes #0 = { "hlsl.shader"="compute" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }
attributes #3 = { nounwind memory(read) }
