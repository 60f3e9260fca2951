declare void @work()

define i32 @main(i1 %c) {
entry:
  switch i32 2, label %never [ i32 2, label %taken ]
never:
  br label %join
taken:
  br i1 %c, label %empty, label %busy
empty:
  br label %join
busy:
  call void @work()
  br i1 true, label %join, label %never
join:
  %result = phi i32 [ 0, %never ], [ 1, %empty ], [ 2, %busy ]
  ret i32 %result
}
