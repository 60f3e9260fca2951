%Buffer = type { target("dx.TypedBuffer", i32, 1, 0, 1) }

@Out = internal global %Buffer poison
@Out.str = private constant [4 x i8] c"Out\00"

; No entry point calls this, so it goes, and it may do what DXIL cannot.
define hidden void @inlined(ptr %this) {
  %handle = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr %this
  ret void
}

; The handle was stored by the caller.
define hidden void @called(i32 %value) {
  %out = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr @Out
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 1) %out, i32 0, i32 %value)
  ret void
}

define void @main(i32 %i) "hlsl.shader"="compute" {
  %pair = alloca [2 x %Buffer]
  %spare = alloca target("dx.TypedBuffer", i32, 1, 0, 1)
  %out = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.str)
  store target("dx.TypedBuffer", i32, 1, 0, 1) %out, ptr @Out
  ; A local array holds indices, even where a handle is copied as an integer.
  %a = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 2, ptr null)
  %b = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 8, i32 5, ptr null)
  store target("dx.TypedBuffer", i32, 1, 0, 1) %a, ptr %pair
  store target("dx.TypedBuffer", i32, 1, 0, 1) %b, ptr %spare
  %copy = load i32, ptr %spare
  %second = getelementptr i8, ptr %pair, i32 4
  store i32 %copy, ptr %second
  %chosen.at = getelementptr %Buffer, ptr %pair, i32 %i
  %chosen = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr %chosen.at
  %size = call i32 @llvm.dx.resource.getdimensions.x(target("dx.TypedBuffer", i32, 1, 0, 1) %chosen)
  call void @called(i32 %size)
  ret void
}

; Two resources are read as one integer, and the second is taken from it.
define i32 @halves() {
  %pair = alloca [2 x %Buffer]
  %slot = alloca target("dx.TypedBuffer", i32, 1, 0, 1)
  %a = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  %second = getelementptr i8, ptr %pair, i32 4
  store target("dx.TypedBuffer", i32, 1, 0, 1) %a, ptr %pair
  store target("dx.TypedBuffer", i32, 1, 0, 1) %b, ptr %second
  %both = load i64, ptr %pair
  %shifted = lshr i64 %both, 32
  %high = trunc i64 %shifted to i32
  store i32 %high, ptr %slot
  %taken = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr %slot
  %size = call i32 @llvm.dx.resource.getdimensions.x(target("dx.TypedBuffer", i32, 1, 0, 1) %taken)
  ret i32 %size
}
