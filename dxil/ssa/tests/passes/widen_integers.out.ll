define i32 @main(i32 %n, i8 %byte) {
  %1 = zext i8 %byte to i32
  %2 = zext i32 %n to i64
  %3 = mul i64 %2, %2
  %4 = and i64 %3, 8589934591
  %5 = lshr i64 %4, 1
  %sum = trunc i64 %5 to i32
  %6 = add i32 %1, 255
  %7 = shl i32 %6, 24
  %8 = ashr i32 %7, 24
  %9 = shl i32 0, 24
  %10 = ashr i32 %9, 24
  %is.negative = icmp slt i32 %8, %10
  %11 = and i32 %6, 255
  %extended = udiv i32 %1, %11
  %result = select i1 %is.negative, i32 %sum, i32 %extended
  ret i32 %result
}
