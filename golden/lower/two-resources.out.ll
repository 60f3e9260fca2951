target triple = "dxil-pc-shadermodel6.0-compute"

%dx.types.Handle = type { ptr }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }

define void @selected(i1 %c, i32 %i) {
  %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %1 = select i1 %c, i32 0, i32 1
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %3, label %5

3:
  %4 = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %a, i32 0, i32 %i, i32 0, i32 undef, i32 1)
  br label %7

5:
  %6 = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %b, i32 0, i32 7, i32 4, i32 undef, i32 1)
  br label %7

7:
  %old = phi i32 [ %4, %3 ], [ %6, %5 ]
  %8 = icmp eq i32 %1, 0
  br i1 %8, label %9, label %10

9:
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %a, i32 %i, i32 0, i32 %old, i32 undef, i32 undef, i32 undef, i8 1)
  br label %11

10:
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %b, i32 7, i32 4, i32 %old, i32 undef, i32 undef, i32 undef, i8 1)
  br label %11

11:
  ret void
}

define void @ping_pong(i32 %n) {
entry:
  %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 2, i1 false)
  br label %loop

loop:
  %0 = phi i32 [ 0, %entry ], [ %1, %13 ]
  %1 = phi i32 [ 2, %entry ], [ %0, %13 ]
  %i = phi i32 [ 0, %entry ], [ %next, %13 ]
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %3, label %6

3:
  %4 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %a, i32 %i, i32 0)
  %5 = extractvalue %dx.types.ResRet.i32 %4, 0
  br label %9

6:
  %7 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %b, i32 %i, i32 0)
  %8 = extractvalue %dx.types.ResRet.i32 %7, 0
  br label %9

9:
  %x = phi i32 [ %5, %3 ], [ %8, %6 ]
  %next = add i32 %i, 1
  %10 = icmp eq i32 %1, 0
  br i1 %10, label %11, label %12

11:
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %a, i32 %next, i32 0, i32 %x, i32 undef, i32 undef, i32 undef, i8 1)
  br label %13

12:
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %b, i32 %next, i32 0, i32 %x, i32 undef, i32 undef, i32 undef, i8 1)
  br label %13

13:
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end

end:
  ret void
}

define i32 @switched(i32 %k) {
entry:
  %local = alloca i32
  store i32 5, ptr %local
  switch i32 %k, label %join [
    i32 0, label %first
    i32 1, label %second
  ]

first:
  %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  br label %join

second:
  %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  br label %join

join:
  %0 = phi i32 [ -1, %entry ], [ 0, %first ], [ 1, %second ]
  %any.phi = phi i32 [ undef, %entry ], [ %k, %first ], [ undef, %second ]
  %any = phi ptr [ %local, %entry ], [ poison, %first ], [ poison, %second ]
  switch i32 %0, label %9 [
    i32 0, label %1
    i32 1, label %5
  ]

1:
  %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %3 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %2, i32 %any.phi, i32 0)
  %4 = extractvalue %dx.types.ResRet.i32 %3, 0
  br label %11

5:
  %6 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %7 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %6, i32 3, i32 0)
  %8 = extractvalue %dx.types.ResRet.i32 %7, 0
  br label %11

9:
  %10 = load i32, ptr %any
  br label %11

11:
  %x = phi i32 [ %4, %1 ], [ %8, %5 ], [ %10, %9 ]
  ret i32 %x
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0

declare i32 @dx.op.atomicBinOp.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) #1

declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #1

declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #0

attributes #0 = { nounwind memory(read) }
attributes #1 = { nounwind }
