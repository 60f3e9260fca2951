declare <2 x i16> @whole(<2 x i16>)

define i32 @main(ptr %p, i32 %i, i1 %c) {
entry:
  %0 = getelementptr i8, ptr %p, i32 4
  %1 = getelementptr i8, ptr %p, i32 6
  %2 = load i32, ptr %p, align 8
  %3 = load i16, ptr %0, align 4
  %4 = load i16, ptr %1, align 2
  %5 = insertelement <2 x i16> undef, i16 %3, i32 0
  %lanes = insertelement <2 x i16> %5, i16 %4, i32 1
  br i1 %c, label %call, label %join

call:
  %given = call <2 x i16> @whole(<2 x i16> %lanes)
  %6 = extractelement <2 x i16> %given, i32 0
  %7 = extractelement <2 x i16> %given, i32 1
  br label %join

join:
  %8 = phi i16 [ %3, %entry ], [ %6, %call ]
  %9 = phi i16 [ %4, %entry ], [ %7, %call ]
  %10 = icmp eq i32 %i, 0
  %11 = select i1 %10, i16 7, i16 %8
  %12 = icmp eq i32 %i, 1
  %13 = select i1 %12, i16 7, i16 %9
  %14 = zext i16 %11 to i32
  %15 = zext i16 %13 to i32
  %16 = shl i32 %15, 16
  %word = or i32 %14, %16
  ret i32 %word
}
