@particles = internal addrspace(3) global [8 x { float, i32 }] undef
@even = internal constant [2 x i8] c"\01\03"
@odd = internal constant [2 x i8] c"\02\04"
@particles.0 = internal addrspace(3) global [8 x float] undef, align 4
@particles.1 = internal addrspace(3) global [8 x i32] undef, align 4
@even.0 = internal constant [4 x i32] [i32 1, i32 3, i32 2, i32 4], align 4

define void @fields(i32 %i, float %x) {
  %1 = getelementptr [8 x float], ptr addrspace(3) @particles.0, i32 0, i32 %i
  store float %x, ptr addrspace(3) %1, align 4
  %2 = add i32 %i, 1
  %3 = getelementptr [8 x i32], ptr addrspace(3) @particles.1, i32 0, i32 %2
  %old = atomicrmw add ptr addrspace(3) %3, i32 1 monotonic
  ret void
}

define i8 @either(i1 %c, i32 %i) {
  %1 = select i1 %c, i32 0, i32 2
  %2 = add i32 %1, %i
  %3 = getelementptr [4 x i32], ptr @even.0, i32 0, i32 %2
  %4 = load i32, ptr %3, align 4
  %byte = trunc i32 %4 to i8
  ret i8 %byte
}

define float @punned(i32 %i, i64 %bits) {
  %1 = alloca [4 x i32], align 4
  %2 = trunc i64 %bits to i32
  %3 = lshr i64 %bits, 32
  %4 = trunc i64 %3 to i32
  store i32 %2, ptr %1, align 4
  %5 = getelementptr [4 x i32], ptr %1, i32 0, i32 1
  store i32 %4, ptr %5, align 4
  %bytes = shl i32 %i, 2
  %6 = ashr i32 %bytes, 2
  %7 = getelementptr [4 x i32], ptr %1, i32 0, i32 %6
  %8 = load i32, ptr %7, align 4
  %x = bitcast i32 %8 to float
  ret float %x
}
