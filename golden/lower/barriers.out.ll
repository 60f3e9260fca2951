target triple = "dxilv1.6-pc-shadermodel6.6-compute"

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
