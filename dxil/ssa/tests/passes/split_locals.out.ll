define i32 @main(ptr %source, i32 %i) {
  %1 = alloca float
  %2 = alloca float
  %3 = alloca i32
  %4 = load <2 x float>, ptr %source, align 1
  %5 = getelementptr i8, ptr %source, i32 8
  %6 = load i32, ptr %5, align 1
  %7 = extractelement <2 x float> %4, i32 0
  %8 = extractelement <2 x float> %4, i32 1
  store float %7, ptr %1
  store float %8, ptr %2
  store i32 %6, ptr %3
  %9 = load float, ptr %2
  %bits = bitcast float %9 to i32
  %indexed = alloca [2 x i32]
  %element = getelementptr i32, ptr %indexed, i32 %i
  store i32 %bits, ptr %element
  ret i32 %bits
}
