@halves = global [4 x half] zeroinitializer

define void @main(ptr %from, i8 %byte, i32 %words) {
  %1 = load half, ptr %from, align 1
  %2 = getelementptr i8, ptr %from, i32 2
  %3 = load half, ptr %2, align 1
  store half %1, ptr @halves, align 1
  %4 = getelementptr i8, ptr @halves, i32 2
  store half %3, ptr %4, align 1
  %5 = zext i8 %byte to i16
  %6 = zext i8 %byte to i16
  %7 = shl i16 %6, 8
  %8 = or i16 %5, %7
  store i16 %8, ptr %from, align 1
  %bytes = shl i32 %words, 2
  %to = getelementptr i8, ptr %from, i32 4
  %9 = lshr i32 %bytes, 2
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %21, label %11

11:
  %12 = phi i32 [ 0, %0 ], [ %13, %11 ]
  %13 = add i32 %12, 1
  %14 = icmp ugt ptr %to, %from
  %15 = sub i32 %9, %13
  %16 = select i1 %14, i32 %15, i32 %12
  %17 = getelementptr i32, ptr %from, i32 %16
  %18 = load i32, ptr %17, align 1
  %19 = getelementptr i32, ptr %to, i32 %16
  store i32 %18, ptr %19, align 1
  %20 = icmp eq i32 %13, %9
  br i1 %20, label %21, label %11

21:
  ret void
}
