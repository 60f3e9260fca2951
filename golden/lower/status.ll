%Pair = type { i32, float }

define void @main(i32 %i, ptr %out) {
  %pairs = call target("dx.RawBuffer", %Pair, 1, 0) @llvm.dx.resource.handlefrombinding.pairs(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pair = call { %Pair, i1 } @llvm.dx.resource.load.rawbuffer.s_Pairs(target("dx.RawBuffer", %Pair, 1, 0) %pairs, i32 %i, i32 0)
  store { %Pair, i1 } %pair, ptr %out
  %flags = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.flags(i32 0, i32 1, i32 1, i32 0, ptr null)
  %flag = call { i1, i1 } @llvm.dx.resource.load.rawbuffer.i1(target("dx.RawBuffer", i32, 1, 0) %flags, i32 %i, i32 0)
  store { i1, i1 } %flag, ptr %out
  ret void
}
