target triple = "dxil-pc-shadermodel6.0-vertex"

define void @main(half %h, float %f) {
  %1 = call half @dx.op.unary.f16(i32 1, half %h), !dx.precise !0
  %2 = call float @dx.op.unary.f32(i32 1, float %f), !dx.precise !0
  %3 = call float @dx.op.unary.f32(i32 2, float %f), !dx.precise !0
  ret void
}

declare half @dx.op.unary.f16(i32, half) #0

declare float @dx.op.unary.f32(i32, float) #1

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind memory(read) }

!0 = !{i32 1}
