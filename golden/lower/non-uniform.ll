; The last operand of `createHandle` is true wherever a marked index may reach it.
; golden out.ll: lower %s
target triple = "dxil-pc-shadermodel6.0-compute"

define void @takes(i32 %index) {
  %from_caller = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %index, ptr null)
  ret void
}

define i32 @gives(i32 %i) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %i)
  ret i32 %marked
}

define void @main(i32 %i) {
  %slot = alloca i32
  %copy = alloca i32
  %other = alloca i32
  %marked = call i32 @gives(i32 %i)
  %from_result = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %marked, ptr null)
  store i32 %marked, ptr %slot
  call void @llvm.memcpy(ptr %copy, ptr %slot, i32 4, i1 false)
  %loaded = load i32, ptr %copy
  %from_memory = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %loaded, ptr null)
  call void @takes(i32 %loaded)
  store i32 %i, ptr %other
  %plain = load i32, ptr %other
  %uniform = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %plain, ptr null)
  ret void
}
