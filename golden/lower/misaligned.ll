%Halves = type { half, [4 x half] }

; An optimiser copies narrow fields as wide integers, wherever they are.
define void @main(i32 %i) {
  %halves = call target("dx.RawBuffer", %Halves, 1, 0) @llvm.dx.resource.handlefrombinding.halves(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer.halves(target("dx.RawBuffer", %Halves, 1, 0) %halves, i32 %i)
  %pair = load i32, ptr %element, align 1
  %further = getelementptr i8, ptr %element, i32 6
  store i32 %pair, ptr %further, align 1

  %bytes = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.bytes(i32 0, i32 1, i32 1, i32 0, ptr null)
  %at.4 = call ptr @llvm.dx.resource.getpointer.bytes(target("dx.RawBuffer", i8, 1, 0) %bytes, i32 4)
  %wide = load i64, ptr %at.4, align 4
  %at.16 = call ptr @llvm.dx.resource.getpointer.bytes(target("dx.RawBuffer", i8, 1, 0) %bytes, i32 16)
  store i64 %wide, ptr %at.16, align 8
  ret void
}
