%Members = type <{ <8 x half> }>

@Members.cb = global target("dx.CBuffer", %Members) poison
@halves = external hidden addrspace(2) global <8 x half>

; Only `align` says that these words may start in the middle of another.
define void @main(i32 %bytes, ptr %out) {
  %handle = call target("dx.CBuffer", %Members) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Members) %handle, ptr @Members.cb
  %in.row = getelementptr i8, ptr addrspace(2) @halves, i32 %bytes
  %of.row = load i32, ptr addrspace(2) %in.row, align 2
  store i32 %of.row, ptr %out

  %buffer = call target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) %buffer, i32 0)
  %in.element = getelementptr i8, ptr %element, i32 %bytes
  %of.element = load i32, ptr %in.element, align 2
  store i32 %of.element, ptr %out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @Members.cb, ptr addrspace(2) @halves}
