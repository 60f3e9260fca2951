define <2 x float> @main(<2 x float> %a, i1 %c, ptr %p) {
  %ratio = fdiv arcp <2 x float> %a, <float 2.0, float 3.0>
  %chosen = select i1 %c, <2 x float> %ratio, <2 x float> zeroinitializer
  store <2 x float> %ratio, ptr %p
  ret <2 x float> %chosen
}
