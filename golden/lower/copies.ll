%Item = type { <2 x float>, i32, half, half }

@shared = internal addrspace(3) global %Item undef

define void @main(i32 %i, i8 %byte, ptr %a, ptr %b) {
  %buffer = call target("dx.RawBuffer", %Item, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Item, 1, 0) %buffer, i32 %i)
  call void @llvm.memcpy.p3.p0.i32(ptr addrspace(3) @shared, ptr %item, i32 16, i1 false)
  call void @llvm.memset.p0.i32(ptr %item, i8 0, i32 12, i1 false)
  %count = getelementptr i8, ptr %item, i32 8
  call void @llvm.memset.p0.i32(ptr %count, i8 %byte, i32 4, i1 false)
  ; In ordinary memory, only a move is expanded.
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 8, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %a, ptr %b, i32 7, i1 false)
  ret void
}
