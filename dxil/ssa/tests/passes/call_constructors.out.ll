declare void @early()

declare void @late()

declare void @called()

define void @main() {
  call void @early()
  call void @late()
  call void @called()
  ret void
}
