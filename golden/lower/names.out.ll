target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define <2 x float> @numbered(<2 x float> %0, float %1) {
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @dx.op.unary.f32(i32 13, float %3), !dx.precise !0
  %5 = extractelement <2 x float> %0, i64 1
  %6 = call float @dx.op.unary.f32(i32 13, float %5), !dx.precise !0
  %7 = call float @dx.op.unary.f32(i32 12, float %1), !dx.precise !0
  %8 = call float @dx.op.unary.f32(i32 12, float %4), !dx.precise !0
  %9 = call float @dx.op.unary.f32(i32 12, float %6), !dx.precise !0
  %10 = insertelement <2 x float> poison, float %8, i64 0
  %11 = insertelement <2 x float> %10, float %9, i64 1
  br label %12

12:
  %13 = fadd float %7, %1
  ret <2 x float> %11
}

define <1 x half> @"quoted; name"(<1 x half> %"a \22b\22", <1 x half> %"0") {
call:
  %"a \22b\22.i0" = extractelement <1 x half> %"a \22b\22", i64 0
  %"0.i0" = extractelement <1 x half> %"0", i64 0
  %"c d.i0" = call half @dx.op.binary.f16(i32 36, half %"a \22b\22.i0", half %"0.i0"), !dx.precise !0
  %"c d" = insertelement <1 x half> poison, half %"c d.i0", i64 0
  ret <1 x half> %"c d"
}

define float @one_line(float %call) {
  %tail = call float @dx.op.unary.f32(i32 14, float %call), !dx.precise !0
  ret float %tail
}

declare float @dx.op.unary.f32(i32, float) #0

declare half @dx.op.binary.f16(i32, half, half) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
