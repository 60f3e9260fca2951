define <2 x float> @main(<2 x float> %a, i1 %c, ptr %p) {
  %1 = extractelement <2 x float> %a, i32 0
  %2 = extractelement <2 x float> %a, i32 1
  %3 = fdiv arcp float %1, 2.000000e+00
  %4 = fdiv arcp float %2, 3.000000e+00
  %5 = insertelement <2 x float> undef, float %3, i32 0
  %ratio = insertelement <2 x float> %5, float %4, i32 1
  %6 = select i1 %c, float %3, float 0.000000e+00
  %7 = select i1 %c, float %4, float 0.000000e+00
  %8 = insertelement <2 x float> undef, float %6, i32 0
  %chosen = insertelement <2 x float> %8, float %7, i32 1
  store <2 x float> %ratio, ptr %p
  ret <2 x float> %chosen
}
