declare void @work()

define i32 @main(i1 %c) {
entry:
  br i1 %c, label %join, label %busy

busy:
  call void @work()
  br label %join

join:
  %result = phi i32 [ 2, %busy ], [ 1, %entry ]
  ret i32 %result
}
