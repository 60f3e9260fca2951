declare <2 x i16> @whole(<2 x i16>)

define i32 @main(ptr %p, i32 %i, i1 %c) {
entry:
  %pair = load { i32, <2 x i16> }, ptr %p, align 8
  %lanes = extractvalue { i32, <2 x i16> } %pair, 1
  br i1 %c, label %call, label %join
call:
  %given = call <2 x i16> @whole(<2 x i16> %lanes)
  br label %join
join:
  %either = phi <2 x i16> [ %lanes, %entry ], [ %given, %call ]
  %changed = insertelement <2 x i16> %either, i16 7, i32 %i
  %word = bitcast <2 x i16> %changed to i32
  ret i32 %word
}
