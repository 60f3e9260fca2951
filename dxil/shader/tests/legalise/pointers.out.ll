@grid.0 = internal addrspace(3) global [4 x i32] undef, align 4
@grid.1 = internal addrspace(3) global [4 x i32] undef, align 4
define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 0, i32 0)
  %3 = extractvalue %dx.types.ResRet.i32 %2, 0
  %4 = getelementptr [4 x i32], [4 x i32] addrspace(3)* @grid.0, i32 0, i32 %3
  store i32 1, i32 addrspace(3)* %4, align 4
  %5 = getelementptr [4 x i32], [4 x i32] addrspace(3)* @grid.1, i32 0, i32 %3
  store i32 2, i32 addrspace(3)* %5, align 4
  %6 = sub i32 0, %3
  %7 = atomicrmw add i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @grid.1, i32 0, i32 1), i32 %6 seq_cst
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 0, i32 0, i32 %7, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}
