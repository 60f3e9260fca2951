@halves = global [4 x half] zeroinitializer

define void @main(ptr %from, i8 %byte, i32 %words) {
  call void @llvm.memcpy.p0.p0.i32(ptr @halves, ptr %from, i32 4, i1 false)
  call void @llvm.memset.p0.i32(ptr %from, i8 %byte, i32 2, i1 false)
  %bytes = shl i32 %words, 2
  %to = getelementptr i8, ptr %from, i32 4
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 %bytes, i1 false)
  ret void
}
