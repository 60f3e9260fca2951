@history = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define float @main(float %x, i32 %i) {
  %new = fmul float %x, 3.000000e+00
  %slot = getelementptr i32, ptr @history, i32 %i
  store i32 3, ptr %slot
  ret float %new
}
