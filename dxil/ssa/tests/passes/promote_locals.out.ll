declare void @keep(ptr)

define i32 @main(i32 %n) {
entry:
  %escapes = alloca i32
  call void @keep(ptr %escapes)
  br label %loop

loop:
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %new = add i32 %sum, %n
  %goes.on = icmp ult i32 %new, 100
  br i1 %goes.on, label %loop, label %done

done:
  ret i32 %new
}
