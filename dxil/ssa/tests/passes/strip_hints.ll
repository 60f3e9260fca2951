declare void @wave()

define i32 @main(ptr %p, i1 %c) {
  %token = call token @llvm.experimental.convergence.entry()
  call void @llvm.assume(i1 %c)
  call void @wave() [ "convergencectrl"(token %token) ]
  %x = load i32, ptr %p, !noalias !0, !range !0
  call void @llvm.lifetime.end.p0(ptr %p)
  ret i32 %x
}
!0 = !{}
