@table = constant { i16, i16, float } { i16 1, i16 2, float 1.000000e+00 }

declare void @use(...)

define void @main(i32 %x, i1 %c, <2 x i32> %v) {
  %wide = zext i1 %c to i32
  %put = insertelement <2 x i32> %v, i32 %x, i32 1
  %turned = shufflevector <2 x i32> %put, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  call void (...) @use(i8 44, <2 x float> <float 0x3FD5555560000000, float 2.500000e-01>, i1 true, i32 %x, i1 %c, i32 %x, i32 131073)
  %by.zero = udiv i32 1, 0
  %too.far = shl i32 1, 32
  %too.large = fptosi float 1.000000e+10 to i32
  %not.a.number = fdiv float 0.000000e+00, 0.000000e+00
  ret void
}
