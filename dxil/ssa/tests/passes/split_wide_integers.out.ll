define i32 @main(i32 %x, i32 %y) {
  %1 = lshr i32 %x, 31
  %2 = and i32 %1, 1
  %3 = shl i32 %2, 31
  %4 = ashr i32 %3, 31
  %5 = ashr i32 %4, 31
  %6 = lshr i32 %4, 1
  %7 = shl i32 %5, 31
  %8 = or i32 %6, %7
  %9 = lshr i32 %5, 1
  %10 = shl i32 %5, 31
  %11 = or i32 %9, %10
  %12 = and i32 %11, 1
  %13 = shl i32 %y, 8
  %14 = lshr i32 %y, 24
  %15 = and i32 %14, 1
  %16 = xor i32 %8, %13
  %17 = xor i32 %12, %15
  %18 = lshr i32 %16, 1
  %19 = shl i32 %17, 31
  %result = or i32 %18, %19
  ret i32 %result
}
