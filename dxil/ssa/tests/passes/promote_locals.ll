declare void @keep(ptr)

define i32 @main(i32 %n) {
entry:
  %sum = alloca i32
  %temporary = alloca i32
  %escapes = alloca i32
  call void @keep(ptr %escapes)
  store i32 0, ptr %sum
  br label %loop
loop:
  %old = load i32, ptr %sum
  store i32 %old, ptr %temporary
  %copy = load i32, ptr %temporary
  %new = add i32 %copy, %n
  store i32 %new, ptr %sum
  %goes.on = icmp ult i32 %new, 100
  br i1 %goes.on, label %loop, label %done
done:
  %result = load i32, ptr %sum
  ret i32 %result
}
