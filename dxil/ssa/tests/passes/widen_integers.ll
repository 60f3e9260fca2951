; The closed form of a sum, and bytes whose spare bits matter only to some operators.
define i32 @main(i32 %n, i8 %byte) {
  %wide = zext i32 %n to i33
  %square = mul i33 %wide, %wide
  %half = lshr i33 %square, 1
  %sum = trunc i33 %half to i32
  %next = add nsw i8 %byte, -1
  %is.negative = icmp slt i8 %next, 0
  %quotient = udiv i8 %byte, %next
  %extended = zext i8 %quotient to i32
  %result = select i1 %is.negative, i32 %sum, i32 %extended
  ret i32 %result
}
