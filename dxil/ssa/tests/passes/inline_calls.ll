define i32 @magnitude(i32 %x, ptr byval(i32) %copy) {
  %scratch = alloca i32
  store i32 0, ptr %copy
  %is.negative = icmp slt i32 %x, 0
  br i1 %is.negative, label %negate, label %keep
negate:
  %minus = sub i32 0, %x
  ret i32 %minus
keep:
  ret i32 %x
}

define i32 @main(i32 %n, ptr %p) {
  %first = call i32 @magnitude(i32 %n, ptr byval(i32) %p)
  %sum = add i32 %first, 1
  ret i32 %sum
}
