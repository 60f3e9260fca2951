declare i32 @pure(i32) memory(none)
declare i32 @across.lanes(i32) convergent memory(none)
declare void @use(...)

define void @main(i32 %x, i32 %y, i1 %c) {
  %sum = add nsw i32 %x, %y
  %p = call i32 @pure(i32 %x)
  %l = call i32 @across.lanes(i32 %x)
  br i1 %c, label %left, label %right
left:
  %swapped = add i32 %y, %x
  %q = call i32 @pure(i32 %x)
  %m = call i32 @across.lanes(i32 %x)
  %product = mul i32 %x, %y
  call void (...) @use(i32 %swapped, i32 %q, i32 %m)
  ret void
right:
  %other.product = mul i32 %x, %y
  ret void
}
