define i32 @main(i32 %x, i32 %y) {
  %a = sext i32 %x to i65
  %b = zext i32 %y to i65
  %raised = shl i65 %b, 40
  %mixed = xor i65 %a, %raised
  %lowered = lshr i65 %mixed, 33
  %result = trunc i65 %lowered to i32
  ret i32 %result
}
