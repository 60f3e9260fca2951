; A handle is made again from its index, and a pointer is its element and its offset.
define float @main(i1 %c, i32 %n) {
entry:
  %first = call target("dx.RawBuffer", [4 x float], 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 2, i32 0, ptr null)
  %second = call target("dx.RawBuffer", [4 x float], 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 2, i32 1, ptr null)
  %either = select i1 %c, target("dx.RawBuffer", [4 x float], 0, 0) %first, target("dx.RawBuffer", [4 x float], 0, 0) %second
  %start = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [4 x float], 0, 0) %either, i32 %n)
  br label %loop

done:
  %sum = fadd float %value, %last
  ret float %sum

loop:
  %at = phi ptr [ %start, %entry ], [ %next, %loop ]
  %value = load float, ptr %at
  %next = getelementptr float, ptr %at, i32 1
  %last = load float, ptr %next
  %more = fcmp olt float %value, %last
  br i1 %more, label %loop, label %done
}
