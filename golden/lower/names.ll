; Numbers stay as they are, whether or not they are written.
define <2 x float> @numbered(<2 x float> %0, float) {
  %3 = call <2 x float> @llvm.sin.v2f32(<2 x float> %0)
  call float @llvm.cos.f32(float %1)
  call <2 x float> @llvm.cos.v2f32(<2 x float> %3)
  br label %6
6:
  %7 = fadd float %4, %1
  ret <2 x float> %5
}

define <1 x half> @"quoted; name"(<1 x half> %"a \22b\22", <1 x half> %"0") {
"call":
  %"c d" = call <1 x half> @"llvm.minnum.v1f16"(<1 x half> %"a \22b\22", <1 x half> %"\30")
  ret <1 x half> %"c d"
}

define float @one_line(float %call) { %tail = call float @llvm.tan.f32(float %call) ret float %tail }
