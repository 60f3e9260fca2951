; One slot holds two resources in turn. Simplifying shows which, so no branch is needed.
define i32 @reused() {
  %slot = alloca target("dx.TypedBuffer", i32, 1, 0, 1)
  %a = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  store target("dx.TypedBuffer", i32, 1, 0, 1) %a, ptr %slot
  store target("dx.TypedBuffer", i32, 1, 0, 1) %b, ptr %slot
  br label %later

later:
  %last = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr %slot
  store target("dx.TypedBuffer", i32, 1, 0, 1) %a, ptr %slot
  %size = call i32 @llvm.dx.resource.getdimensions.x(target("dx.TypedBuffer", i32, 1, 0, 1) %last)
  ret i32 %size
}
