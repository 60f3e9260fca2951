declare void @last()

declare void @early()

declare void @late()

declare void @called()

define void @main() {
  call void @early()
  call void @late()
  call void @called()
  call void @last()
  ret void
}
