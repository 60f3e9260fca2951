; Numbers stay as they are, whether or not they are written.
define <2 x float> @numbered(<2 x float> %0, float) {
  %.i0 = extractelement <2 x float> %0, i64 0
  %.i0.1 = call float @dx.op.unary.f32(i32 13, float %.i0), !dx.precise !0
  %.i1 = extractelement <2 x float> %0, i64 1
  %.i1.1 = call float @dx.op.unary.f32(i32 13, float %.i1), !dx.precise !0
  %4 = call float @dx.op.unary.f32(i32 12, float %1), !dx.precise !0
  %.i0.2 = call float @dx.op.unary.f32(i32 12, float %.i0.1), !dx.precise !0
  %.i1.2 = call float @dx.op.unary.f32(i32 12, float %.i1.1), !dx.precise !0
  %.upto0 = insertelement <2 x float> poison, float %.i0.2, i64 0
  %5 = insertelement <2 x float> %.upto0, float %.i1.2, i64 1
  br label %6
6:
  %7 = fadd float %4, %1
  ret <2 x float> %5
}

define <1 x half> @"quoted; name"(<1 x half> %"a \22b\22", <1 x half> %"0") {
"call":
  %"a \22b\22.i0" = extractelement <1 x half> %"a \22b\22", i64 0
  %"0.i0" = extractelement <1 x half> %"0", i64 0
  %"c d.i0" = call half @dx.op.binary.f16(i32 36, half %"a \22b\22.i0", half %"0.i0"), !dx.precise !0
  %"c d" = insertelement <1 x half> poison, half %"c d.i0", i64 0
  ret <1 x half> %"c d"
}

define float @one_line(float %call) { %tail = call float @dx.op.unary.f32(i32 14, float %call), !dx.precise !0 ret float %tail }

declare float @dx.op.unary.f32(i32, float) #0
declare half @dx.op.binary.f16(i32, half, half) #0

attributes #0 = { nounwind memory(none) }

!0 = !{i32 1}
