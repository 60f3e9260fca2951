; The six barrier modes: device 2, group 8, both 10, and 1 more to wait for the group.
define void @main() {
  call void @dx.op.barrier(i32 80, i32 2)
  call void @dx.op.barrier(i32 80, i32 3)
  call void @dx.op.barrier(i32 80, i32 8)
  call void @dx.op.barrier(i32 80, i32 9)
  call void @dx.op.barrier(i32 80, i32 10)
  call void @dx.op.barrier(i32 80, i32 11)
  ret void
}

declare void @dx.op.barrier(i32, i32) #0

attributes #0 = { noduplicate nounwind }
