; golden out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.6-compute
; golden sm60.out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.0-compute
; golden library.out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.3-library

; The implicit pair does not fit in u0, so it takes u2 and u3. The later single one takes u0.
define void @implicit() {
  %fixed = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %single = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr null)
  %pair = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefromimplicitbinding(i32 3, i32 0, i32 2, i32 1, ptr null)
  ret void
}

; The mark reaches the handle through arithmetic, and only a buffer that is counted has a counter.
define i32 @unbounded(i32 %i) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %i)
  %index = shl i32 %marked, 1
  %buffer = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer(i32 2, i32 4, i32 -1, i32 %index, ptr null)
  %count = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", float, 1, 0) %buffer, i8 1)
  %size = call i32 @llvm.dx.resource.getdimensions.x(target("dx.RawBuffer", float, 1, 0) %buffer)
  %sum = add i32 %count, %size
  ret i32 %sum
}
