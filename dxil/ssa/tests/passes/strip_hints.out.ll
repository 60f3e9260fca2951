declare void @wave()

define i32 @main(ptr %p, i1 %c) {
  call void @wave()
  %x = load i32, ptr %p, !range !0
  ret i32 %x
}

!0 = !{}
