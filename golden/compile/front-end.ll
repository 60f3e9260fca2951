; The description comes from the IR. `Unused` is left out, so `Counted` gets the range id 0.
; golden count.txt: compile %s --entry count --emit text --triple dxil-pc-shadermodel6.0-compute
; golden wide.txt: compile %s --entry wide --emit text
; golden several.err: compile %s --emit text
; golden unknown.err: compile %s --entry blur --emit text
; golden signature.err: compile %s --entry shade --emit text
; golden stage.err: compile %s --entry shade --emit text --triple dxil-pc-shadermodel6.6-vertex
target triple = "dxil-pc-shadermodel6.8-library"

@unused = private constant [7 x i8] c"Unused\00"
@counted = private constant [8 x i8] c"Counted\00"

define void @count() "hlsl.shader"="compute" "hlsl.numthreads"="8,4,1" {
  %u = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @unused)
  %c = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @counted)
  %old = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %c, i8 1)
  ret void
}

define void @wide() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" "hlsl.wavesize"="16,64,32" {
  ret void
}

define void @shade() "hlsl.shader"="pixel" {
  call void @llvm.dx.store.output.f32(i32 4, i32 0, i32 0, i8 0, i32 poison, float 1.0)
  ret void
}
