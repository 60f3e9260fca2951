; Literals and indices are signed, and either part of an offset may be negative. The output has the
; triple that is given.
; golden out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.2-compute
target triple = "dxil-pc-shadermodel6.0-vertex"

%Pair = type { i32, i32 }
%Weights = type <{ [5 x <4 x i32>] }>

define void @narrow(i32 %x, i8 %back) {
  %pairs = call target("dx.RawBuffer", %Pair, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %start = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Pair, 1, 0) %pairs, i32 0)
  %end = getelementptr i8, ptr %start, i32 8
  %second = getelementptr i8, ptr %end, i8 252
  %most = call i32 @llvm.smax.i32(i32 %x, i32 s0xFF)
  store i32 %most, ptr %second
  %computed = getelementptr i32, ptr %end, i8 %back
  store i32 s0xF0, ptr %computed
  ret void
}

; `W[k + 2].y`, where `k` may be -2.
define i32 @blur(i32 %k) {
  %weights = call target("dx.CBuffer", %Weights) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %start = call ptr addrspace(2) @llvm.dx.resource.getbasepointer(target("dx.CBuffer", %Weights) %weights)
  %row = getelementptr <4 x i32>, ptr addrspace(2) %start, i32 %k
  %field = getelementptr i8, ptr addrspace(2) %row, i32 36
  %weight = load i32, ptr addrspace(2) %field
  ret i32 %weight
}
