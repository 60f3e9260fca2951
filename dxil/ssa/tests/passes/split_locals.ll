define i32 @main(ptr %source, i32 %i) {
  %split = alloca { <2 x float>, i32 }
  call void @llvm.memcpy.p0.p0.i32(ptr %split, ptr %source, i32 12, i1 false)
  %second = getelementptr i8, ptr %split, i32 4
  %bits = load i32, ptr %second

  %indexed = alloca [2 x i32]
  %element = getelementptr i32, ptr %indexed, i32 %i
  store i32 %bits, ptr %element
  ret i32 %bits
}
