; golden err: lower %s --scalarize
target triple = "dxil-pc-shadermodel6.1-pixel"

%Pair = type { i32, i32 }

define <4 x float> @sampling(<2 x float> %uv, i32 %computed) {
  %image = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %filter = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %fifth = call <4 x float> @llvm.dx.resource.gather(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 0) %filter, <2 x float> %uv, i32 4, <2 x i32> zeroinitializer)
  %any = call <4 x float> @llvm.dx.resource.gather(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 0) %filter, <2 x float> %uv, i32 %computed, <2 x i32> zeroinitializer)
  %biased = call <4 x float> @llvm.dx.resource.samplebias(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 0) %filter, <2 x float> %uv, float 0x1.0p+6, <2 x i32> zeroinitializer)
  %both = fadd <4 x float> %fifth, %any
  %all = fadd <4 x float> %both, %biased
  ret <4 x float> %all
}

define <3 x i32> @writable(i32 %i) {
  %pairs = call target("dx.RawBuffer", %Pair, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %count = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", %Pair, 1, 0) %pairs, i8 5)
  %pair = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Pair, 1, 0) %pairs, i32 %count)
  %past = getelementptr i8, ptr %pair, i32 8
  store i32 0, ptr %past

  %typed = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %typed, i32 0)
  %lane = getelementptr i32, ptr %element, i32 %i
  %odd = getelementptr i8, ptr %lane, i32 1
  store i32 -1, ptr %odd, align 1

  %canvas = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %levels = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %canvas, i32 0)
  ret <3 x i32> %levels
}

; Clang 22 gives every input the id 0.
define void @main() {
  %color = call float @llvm.dx.load.input.f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %material = call i32 @llvm.dx.load.input.i32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %number = uitofp i32 %material to float
  %sum = fadd float %color, %number
  call void @llvm.dx.store.output.f32(i32 4, i32 0, i32 0, i8 0, i32 poison, float %sum)
  ret void
}
