@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 9, ptr @late, ptr null },
  { i32, ptr, ptr } { i32 1, ptr @early, ptr null },
  { i32, ptr, ptr } { i32 5, ptr @called, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @last, ptr null }]
declare void @last()
declare void @early()
declare void @late()
declare void @called()

define void @main() {
  call void @called()
  ret void
}
