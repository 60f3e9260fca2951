%dx.types.i32c = type { i32, i1 }

define void @stored(i32 %a, ptr %p) {
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 1)
  %changed = insertvalue { i32, i1 } %sum, i32 0, 0
  store { i32, i1 } %changed, ptr %p
  ret void
}

define <2 x i32> @of_vectors(<2 x double> %d) {
  %halves = call { <2 x i32>, <2 x i32> } @llvm.dx.splitdouble.v2i32(<2 x double> %d)
  %high = extractvalue { <2 x i32>, <2 x i32> } %halves, 1
  ret <2 x i32> %high
}
