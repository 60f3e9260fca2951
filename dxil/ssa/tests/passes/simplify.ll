; What a front end gives with no optimiser: a static, a struct on the stack, and a helper.
%pair = type { float, <2 x i32> }
@count = internal global i32 3
@history = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define internal void @scale(ptr %p, float %by) noinline {
  %p.addr = alloca ptr
  store ptr %p, ptr %p.addr
  %q = load ptr, ptr %p.addr
  %old = load float, ptr %q
  %new = fmul float %old, %by
  store float %new, ptr %q
  ret void
}

define float @main(float %x, i32 %i) {
  %a = alloca %pair
  call void @llvm.lifetime.start.p0(ptr %a)
  store float %x, ptr %a
  %n = load i32, ptr @count
  %factor = sitofp i32 %n to float
  call void @scale(ptr %a, float %factor)
  %slot = getelementptr i32, ptr @history, i32 %i
  store i32 %n, ptr %slot
  %result = load float, ptr %a
  ret float %result
}
