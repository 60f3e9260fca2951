declare i32 @pure(i32) #0

declare i32 @across.lanes(i32) #1

declare void @use(...)

define void @main(i32 %x, i32 %y, i1 %c) {
  %sum = add i32 %x, %y
  %p = call i32 @pure(i32 %x)
  %l = call i32 @across.lanes(i32 %x)
  br i1 %c, label %left, label %right

left:
  %m = call i32 @across.lanes(i32 %x)
  %product = mul i32 %x, %y
  call void (...) @use(i32 %sum, i32 %p, i32 %m)
  ret void

right:
  %other.product = mul i32 %x, %y
  ret void
}

attributes #0 = { memory(none) }
attributes #1 = { convergent memory(none) }
