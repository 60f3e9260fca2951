@table = constant { i16, i16, float } { i16 1, i16 2, float 1.0 }
declare void @use(...)

define void @main(i32 %x, i1 %c, <2 x i32> %v) {
  %wrapped = add i8 200, 100
  %third = fdiv <2 x float> splat (float 1.0), <float 3.0, float 4.0>
  %less = icmp slt i33 4294967296, 0
  %same = mul i32 1, %x
  %wide = zext i1 %c to i32
  %again = icmp ne i32 %wide, 0
  %put = insertelement <2 x i32> %v, i32 %x, i32 1
  %turned = shufflevector <2 x i32> %put, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %got = extractelement <2 x i32> %turned, i32 0
  %both = load i32, ptr @table
  call void (...) @use(i8 %wrapped, <2 x float> %third, i1 %less, i32 %same, i1 %again, i32 %got, i32 %both)

  ; These are undefined, and are left for the target.
  %by.zero = udiv i32 1, 0
  %too.far = shl i32 1, 32
  %too.large = fptosi float 1.0e10 to i32
  %not.a.number = fdiv float 0.0, 0.0
  ret void
}
