; golden out.ll: lower %s --scalarize
; A lane goes straight to its user, and no vector or struct is put together.
target triple = "dxil-pc-shadermodel6.5-compute"
define i32 @carries(i32 %x) {
  %s = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> <i32 -1, i32 5>, <2 x i32> <i32 3, i32 4>)
  %c = extractvalue { <2 x i32>, <2 x i1> } %s, 1
  %c0 = extractelement <2 x i1> %c, i32 0
  %r = select i1 %c0, i32 %x, i32 0
  ret i32 %r
}
