target triple = "dxil-pc-shadermodel6.0-compute"

%dx.types.Handle = type { ptr }

define void @main(i32 %i, i32 %j) {
  %handles = alloca [2 x i32]
  %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %b.add = add i32 %j, 1
  %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 %b.add, i1 false)
  store i32 0, ptr %handles
  %second = getelementptr [2 x i32], ptr %handles, i32 0, i32 1
  %1 = shl i32 %j, 1
  %2 = add i32 %1, 1
  store i32 %2, ptr %second
  %slot = getelementptr [2 x i32], ptr %handles, i32 0, i32 %i
  %3 = load i32, ptr %slot
  %4 = and i32 %3, 1
  %either.load = load i32, ptr %slot
  %either.lshr = lshr i32 %either.load, 1
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %7

6:
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %a, i32 0, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 1)
  br label %10

7:
  %8 = add i32 %either.lshr, 1
  %9 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 %8, i1 true)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %9, i32 0, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 1)
  br label %10

10:
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #1

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind }
