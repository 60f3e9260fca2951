target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define <2 x float> @chained(<2 x float> %x, i32 %lane) {
  %x.i0 = extractelement <2 x float> %x, i64 0
  %read.i0 = call float @dx.op.waveReadLaneAt.f32(i32 117, float %x.i0, i32 %lane), !dx.precise !0
  %x.i1 = extractelement <2 x float> %x, i64 1
  %read.i1 = call float @dx.op.waveReadLaneAt.f32(i32 117, float %x.i1, i32 %lane), !dx.precise !0
  %max.i0 = call float @dx.op.binary.f32(i32 35, float %read.i0, float %x.i0), !dx.precise !0
  %max.i1 = call float @dx.op.binary.f32(i32 35, float %read.i1, float %x.i1), !dx.precise !0
  %max.upto0 = insertelement <2 x float> poison, float %max.i0, i64 0
  %max = insertelement <2 x float> %max.upto0, float %max.i1, i64 1
  ret <2 x float> %max
}

define <1 x float> @branches(<1 x float> %x, i1 %x.i0) {
  br i1 %x.i0, label %then, label %else

then:
  %x.i01 = extractelement <1 x float> %x, i64 0
  %sin.i0 = call float @dx.op.unary.f32(i32 13, float %x.i01), !dx.precise !0
  %sin = insertelement <1 x float> poison, float %sin.i0, i64 0
  ret <1 x float> %sin

else:
  %x.i02 = extractelement <1 x float> %x, i64 0
  %cos.i0 = call float @dx.op.unary.f32(i32 12, float %x.i02), !dx.precise !0
  %cos = insertelement <1 x float> poison, float %cos.i0, i64 0
  ret <1 x float> %cos
}

define void @constants() {
  %listed.i0 = call float @dx.op.tertiary.f32(i32 46, float 1.000000e+00, float 5.000000e-01, float 0.000000e+00), !dx.precise !0
  %listed.i1 = call float @dx.op.tertiary.f32(i32 46, float -2.500000e+00, float 5.000000e-01, float 0.000000e+00), !dx.precise !0
  %1 = extractelement <2 x i32> bitcast (i64 1 to <2 x i32>), i64 0
  %other.i0 = call i32 @dx.op.tertiary.i32(i32 48, i32 undef, i32 0, i32 %1)
  %2 = extractelement <2 x i32> bitcast (i64 1 to <2 x i32>), i64 1
  %other.i1 = call i32 @dx.op.tertiary.i32(i32 48, i32 undef, i32 0, i32 %2)
  ret void
}

declare float @dx.op.waveReadLaneAt.f32(i32, float, i32) #0

declare float @dx.op.binary.f32(i32, float, float) #1

declare float @dx.op.unary.f32(i32, float) #1

declare float @dx.op.tertiary.f32(i32, float, float, float) #1

declare i32 @dx.op.tertiary.i32(i32, i32, i32, i32) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(none) }

!0 = !{i32 1}
