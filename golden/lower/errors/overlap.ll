define void @main() {
  %four = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.four(i32 0, i32 0, i32 4, i32 0, ptr null)
  %within = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.within(i32 0, i32 2, i32 1, i32 0, ptr null)
  %after = call target("dx.RawBuffer", half, 1, 0) @llvm.dx.resource.handlefrombinding.after(i32 0, i32 4, i32 1, i32 0, ptr null)
  ret void
}
