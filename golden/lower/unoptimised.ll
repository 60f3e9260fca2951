; Registers pass through memory and a handle through a call, so the module is simplified first.
; golden out.ll: lower %s
target triple = "dxil-pc-shadermodel6.6-compute"

@Numbers = internal global target("dx.RawBuffer", i32, 1, 0) poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @bind, ptr null }]

define internal void @bind() {
  %register = alloca i32
  store i32 3, ptr %register
  %first = load i32, ptr %register
  %numbers = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 %first, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %numbers, ptr @Numbers
  ret void
}

define hidden void @put(ptr %buffer, i32 %i) noinline {
  %handle = load target("dx.RawBuffer", i32, 1, 0), ptr %buffer
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 %i, ptr %p
  ret void
}

define void @main() noinline optnone {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  call void @put(ptr @Numbers, i32 %id)
  ret void
}
