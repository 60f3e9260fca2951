@shared = internal addrspace(3) global i32 0

define i1 @main(i32 %i) {
  %buffer = call target("dx.RawBuffer", { i32, i32 }, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", { i32, i32 }, 1, 0) %buffer, i32 %i)
  %field = getelementptr i8, ptr %element, i32 4
  %a = call i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3) @shared, i32 1)
  %b = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %field, i32 %a)
  %c = atomicrmw sub ptr %element, i32 %b monotonic
  %d = cmpxchg ptr %field, i32 %c, i32 0 monotonic monotonic
  %done = extractvalue { i32, i1 } %d, 1
  ret i1 %done
}
