; golden out.ll: lower %s --scalarize
target triple = "dxil-pc-shadermodel6.0-pixel"

define void @main() "hlsl.shader"="pixel" {
  %image = call target("dx.Texture", <2 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture(i32 0, i32 0, i32 1, i32 0, ptr null)
  %sampler = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler(i32 0, i32 0, i32 1, i32 0, ptr null)
  %shadow = call target("dx.Sampler", 1) @llvm.dx.resource.handlefrombinding.tdx.Sampler_1(i32 0, i32 1, i32 1, i32 0, ptr null)
  %rows = call [2 x <2 x float>] @llvm.dx.load.input.a2v2f32(i32 4, i32 1, i32 0, i8 2, i32 poison)
  %uv = extractvalue [2 x <2 x float>] %rows, 1
  %lod = call float @llvm.dx.resource.calculate.lod(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 0) %sampler, <2 x float> %uv)
  %moved = call <2 x float> @llvm.dx.resource.samplelevel.v2f32(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 0) %sampler, <2 x float> %uv, float %lod, <2 x i32> <i32 1, i32 -1>)
  %lit = call float @llvm.dx.resource.samplecmp.f32(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 1) %shadow, <2 x float> %moved, float 0.5, <2 x i32> zeroinitializer)
  %four = call <4 x float> @llvm.dx.resource.gather.cmp.v4f32(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %image, target("dx.Sampler", 1) %shadow, <2 x float> %uv, float %lit, i32 1, <2 x i32> zeroinitializer)
  %size = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy(target("dx.Texture", <2 x float>, 0, 0, 0, 2) %image, i32 1)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %four)
  call void @llvm.dx.store.output.v3i32(i32 4, i32 1, i32 0, i8 1, i32 poison, <3 x i32> %size)
  ret void
}
