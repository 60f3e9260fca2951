target triple = "dxil-pc-shadermodel6.0-compute"

%dx.types.Handle = type { ptr }

define void @takes(i32 %index) {
  %from_caller = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %index, i1 true)
  ret void
}

define i32 @gives(i32 %i) {
  ret i32 %i
}

define void @main(i32 %i) {
  %slot = alloca i32
  %copy = alloca i32
  %other = alloca i32
  %marked = call i32 @gives(i32 %i)
  %from_result = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %marked, i1 true)
  store i32 %marked, ptr %slot
  call void @llvm.memcpy(ptr %copy, ptr %slot, i32 4, i1 false)
  %loaded = load i32, ptr %copy
  %from_memory = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %loaded, i1 true)
  call void @takes(i32 %loaded)
  store i32 %i, ptr %other
  %plain = load i32, ptr %other
  %uniform = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %plain, i1 false)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

attributes #0 = { nounwind memory(read) }
