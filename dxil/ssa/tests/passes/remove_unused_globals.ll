@exported = global ptr @named
@named = internal global i32 0
@cycle = internal global ptr @cycle
declare void @never()
declare void @called()

define internal void @unused() {
  call void @never()
  ret void
}

define void @main() {
  call void @called()
  ret void
}
!list = !{!0}
!0 = !{ptr @unused, ptr @main}
