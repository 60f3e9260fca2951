%dx.types.fouri32 = type { i64, i64 }

define void @main() {
  %mask = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 true)
  ret void
}
