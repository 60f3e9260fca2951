; golden out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.3-compute
; golden sm60.out.ll: lower %s --scalarize --triple dxil-pc-shadermodel6.0-compute
; golden sm69.out.ll: lower %s --triple dxil-pc-shadermodel6.9-compute

%Inner = type { i32, [2 x float] }
%Outer = type { double, %Inner, [7 x float] }

define void @structured(i32 %i, i32 %k) {
  %buffer = call target("dx.RawBuffer", %Outer, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Outer, 1, 0) %buffer, i32 %i)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Outer, 1, 0) %buffer, i32 0)
  ; Before 6.3, as two words.
  %wide = load double, ptr %element
  store double %wide, ptr %first
  ; A whole struct, of which one field goes to a computed offset.
  %inner.at = getelementptr %Outer, ptr %element, i32 0, i32 1
  %inner = load %Inner, ptr %inner.at
  %field = extractvalue %Inner %inner, 1, 1
  %chosen = getelementptr %Outer, ptr %first, i32 0, i32 2, i32 %k
  store float %field, ptr %chosen
  ; More than four lanes.
  %lanes.at = getelementptr i8, ptr %element, i32 20
  %lanes = load <6 x float>, ptr %lanes.at
  store <6 x float> %lanes, ptr %chosen
  ret void
}

; Only a status that is read is tested.
define i1 @status(i32 %offset, ptr %out) {
  %bytes = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer(i32 0, i32 0, i32 1, i32 0, ptr null)
  %plain = call { i32, i1 } @llvm.dx.resource.load.rawbuffer.i32(target("dx.RawBuffer", i8, 0, 0) %bytes, i32 %offset, i32 poison)
  %next = extractvalue { i32, i1 } %plain, 0
  %tested = call { i32, i1 } @llvm.dx.resource.load.rawbuffer.i32(target("dx.RawBuffer", i8, 0, 0) %bytes, i32 %next, i32 poison)
  %mapped = extractvalue { i32, i1 } %tested, 1
  ret i1 %mapped
}
