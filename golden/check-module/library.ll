; Each entry point has the stage of its attribute, and so has what it calls.
target triple = "dxil-pc-shadermodel6.6-library"

define void @helper(float %x) {
  %slope = call float @dx.op.unary.f32(i32 83, float %x)
  ret void
}

define void @kernel() "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  call void @helper(float 1.0)
  ret void
}

define void @shade() "hlsl.shader"="pixel" {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  call void @dx.op.barrier(i32 80, i32 9)
  ret void
}
