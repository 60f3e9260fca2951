; An array that holds different resources holds their numbers, and a read through it branches.
; golden out.ll: lower %s --scalarize
target triple = "dxil-pc-shadermodel6.0-compute"

define void @main(i32 %i, i32 %j) {
  %handles = alloca [2 x target("dx.RawBuffer", i32, 1, 0)]
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 %j, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %a, ptr %handles
  %second = getelementptr [2 x target("dx.RawBuffer", i32, 1, 0)], ptr %handles, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %b, ptr %second
  %slot = getelementptr [2 x target("dx.RawBuffer", i32, 1, 0)], ptr %handles, i32 0, i32 %i
  %either = load target("dx.RawBuffer", i32, 1, 0), ptr %slot
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %either, i32 0)
  store i32 1, ptr %p
  ret void
}
