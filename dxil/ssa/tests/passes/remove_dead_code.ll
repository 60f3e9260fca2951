declare i32 @reads() memory(read)
declare i32 @writes()

define void @main(ptr %p, i1 %c) {
entry:
  %a = call i32 @reads()
  %b = call i32 @writes()
  %plain = load i32, ptr %p
  %watched = load volatile i32, ptr %p
  br label %loop
loop:
  %count = phi i32 [ %a, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  br i1 %c, label %loop, label %done
done:
  ret void
}
