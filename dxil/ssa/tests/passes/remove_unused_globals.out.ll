@exported = global ptr @named
@named = internal global i32 0

declare void @called()

define void @main() {
  call void @called()
  ret void
}

!list = !{!0}

!0 = !{null, ptr @main}
