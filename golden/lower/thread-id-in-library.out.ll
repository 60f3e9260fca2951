target triple = "dxil-pc-shadermodel6.3-library"

define void @kernel() #0 {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  ret void
}

declare i32 @dx.op.threadId.i32(i32, i32) #1

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
attributes #1 = { nounwind memory(none) }
