; Typed pointers, a constant address, an atomic subtraction, and a store that is out of bounds.
@grid = hidden addrspace(3) global [2 x [2 x <2 x i32>]] undef

define void @main() #0 {
  %n = call i32 @input(i32 0)
  %cell = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @grid, i32 %n
  store <2 x i32> <i32 1, i32 2>, ptr addrspace(3) %cell
  store i32 3, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @grid, i32 32)
  %old = atomicrmw sub ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @grid, i32 12), i32 %n syncscope("workgroup") monotonic, align 4
  call void @emit(i32 0, i32 %old)
  ret void
}
