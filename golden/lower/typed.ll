; Part of an element is written by writing all of it back.
define void @part(i32 %i, i32 %lane, float %x) {
  %buffer = call target("dx.TypedBuffer", <3 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <3 x float>, 1, 0, 0) %buffer, i32 %i)
  %y = getelementptr i8, ptr %element, i32 4
  store float %x, ptr %y
  %any = getelementptr float, ptr %element, i32 %lane
  store i32 7, ptr %any
  ret void
}

define void @wide(i32 %i) {
  %buffer = call target("dx.TypedBuffer", i64, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer(i32 0, i32 1, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer.p0(target("dx.TypedBuffer", i64, 1, 0, 1) %buffer, i32 %i)
  %old = load i64, ptr %element
  %new = mul i64 %old, 3
  store i64 %new, ptr %element
  ret void
}

define void @texel(<2 x i32> %at) {
  %image = call target("dx.Texture", <2 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture(i32 0, i32 2, i32 1, i32 0, ptr null)
  %texel = call ptr @llvm.dx.resource.getpointer.p0.tdx.Texture(target("dx.Texture", <2 x float>, 1, 0, 0, 2) %image, <2 x i32> %at)
  %colour = load <2 x float>, ptr %texel
  %swapped = shufflevector <2 x float> %colour, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  store <2 x float> %swapped, ptr %texel
  ret void
}
