@Never = global target("dx.RawBuffer", i32, 1, 0) poison

define void @across_words() {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 0)
  store i40 1, ptr %p
  ret void
}

define void @escapes(ptr %slot) {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 0)
  store ptr %p, ptr %slot
  %address = ptrtoint ptr %p to i32
  store volatile i32 %address, ptr %slot
  ret void
}

define void @untraced(target("dx.RawBuffer", i32, 1, 0) %given, i32 %register) {
  %size = call i32 @llvm.dx.resource.getdimensions.x(target("dx.RawBuffer", i32, 1, 0) %given)
  %never = load target("dx.RawBuffer", i32, 1, 0), ptr @Never
  %count = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %never, i8 1)
  %any = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 %register, i32 1, i32 0, ptr null)
  ret void
}

define void @forbidden(i32 %size, ptr %from) {
  %in = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", float, 0, 0, 0) %in, i32 0)
  store float 1.0, ptr %p
  %beyond = load <2 x float>, ptr %p
  call void @llvm.memcpy.p0.p0.i32(ptr %from, ptr %p, i32 %size, i1 false)
  %late = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}
