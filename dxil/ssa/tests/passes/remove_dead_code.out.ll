declare i32 @reads() #0

declare i32 @writes()

define void @main(ptr %p, i1 %c) {
entry:
  %b = call i32 @writes()
  %watched = load volatile i32, ptr %p
  br label %loop

loop:
  br i1 %c, label %loop, label %done

done:
  ret void
}

attributes #0 = { memory(read) }
