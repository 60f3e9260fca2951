; With flags and a validator's version but no `dx.nativelowprec`, a shader has no 16-bit types.
define void @main(i32 %i) {
  %words = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.words(i32 0, i32 0, i32 1, i32 0, ptr null)
  %low = call ptr @llvm.dx.resource.getpointer.words(target("dx.RawBuffer", i32, 1, 0) %words, i32 %i)
  %high = getelementptr i8, ptr %low, i32 2
  %half = load i16, ptr %high, align 1
  store i16 %half, ptr %low, align 1

  %bytes = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.bytes(i32 0, i32 1, i32 1, i32 0, ptr null)
  %at.5 = call ptr @llvm.dx.resource.getpointer.bytes(target("dx.RawBuffer", i8, 1, 0) %bytes, i32 5)
  %byte = load i8, ptr %at.5
  %at.11 = call ptr @llvm.dx.resource.getpointer.bytes(target("dx.RawBuffer", i8, 1, 0) %bytes, i32 11)
  store i8 %byte, ptr %at.11
  ret void
}

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
