target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @scalars(half %h, float %f, double %d, i16 %s, i32 %i, i64 %l) {
  %sum = call half @dx.op.waveActiveOp.f16(i32 119, half %h, i8 0, i8 0), !dx.precise !0
  %usum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 0, i8 1)
  %product = call float @dx.op.waveActiveOp.f32(i32 119, float %f, i8 1, i8 0), !dx.precise !0
  %uproduct = call i64 @dx.op.waveActiveOp.i64(i32 119, i64 %l, i8 1, i8 1)
  %min = call double @dx.op.waveActiveOp.f64(i32 119, double %d, i8 2, i8 0), !dx.precise !0
  %umin = call i16 @dx.op.waveActiveOp.i16(i32 119, i16 %s, i8 2, i8 1)
  %max = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 3, i8 0)
  %umax = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 3, i8 1)
  ret void
}

define <3 x i32> @vectors(<2 x half> %h, <3 x i32> %i) {
  %h.i0 = extractelement <2 x half> %h, i64 0
  %sum.i0 = call half @dx.op.waveActiveOp.f16(i32 119, half %h.i0, i8 0, i8 0), !dx.precise !0
  %h.i1 = extractelement <2 x half> %h, i64 1
  %sum.i1 = call half @dx.op.waveActiveOp.f16(i32 119, half %h.i1, i8 0, i8 0), !dx.precise !0
  %i.i0 = extractelement <3 x i32> %i, i64 0
  %umax.i0 = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i.i0, i8 3, i8 1)
  %i.i1 = extractelement <3 x i32> %i, i64 1
  %umax.i1 = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i.i1, i8 3, i8 1)
  %i.i2 = extractelement <3 x i32> %i, i64 2
  %umax.i2 = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i.i2, i8 3, i8 1)
  %umax.upto0 = insertelement <3 x i32> poison, i32 %umax.i0, i64 0
  %umax.upto1 = insertelement <3 x i32> %umax.upto0, i32 %umax.i1, i64 1
  %umax = insertelement <3 x i32> %umax.upto1, i32 %umax.i2, i64 2
  ret <3 x i32> %umax
}

declare half @dx.op.waveActiveOp.f16(i32, half, i8, i8) #0

declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #0

declare float @dx.op.waveActiveOp.f32(i32, float, i8, i8) #0

declare i64 @dx.op.waveActiveOp.i64(i32, i64, i8, i8) #0

declare double @dx.op.waveActiveOp.f64(i32, double, i8, i8) #0

declare i16 @dx.op.waveActiveOp.i16(i32, i16, i8, i8) #0

attributes #0 = { nounwind }

!0 = !{i32 1}
