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
  %scratch = alloca i32
  %1 = alloca i32
  %2 = load i32, ptr %p
  store i32 %2, ptr %1
  br label %3

3:
  store i32 0, ptr %1
  %is.negative = icmp slt i32 %n, 0
  br i1 %is.negative, label %negate, label %keep

negate:
  %minus = sub i32 0, %n
  br label %4

keep:
  br label %4

4:
  %first = phi i32 [ %minus, %negate ], [ %n, %keep ]
  %sum = add i32 %first, 1
  ret i32 %sum
}
