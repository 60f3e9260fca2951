define void @main(i32 %x) {
  ret void, !kept !0
}

!0 = !{}
