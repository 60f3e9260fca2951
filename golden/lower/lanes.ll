; A scalar goes to every lane, and the lanes of one call feed the next.
define <2 x float> @chained(<2 x float> %x, i32 %lane) {
  %read = call <2 x float> @llvm.dx.wave.readlane.v2f32(<2 x float> %x, i32 %lane)
  %max = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %read, <2 x float> %x)
  ret <2 x float> %max
}

; A lane from one arm cannot be used in the other, and a name that is taken is left alone.
define <1 x float> @branches(<1 x float> %x, i1 %x.i0) {
  br i1 %x.i0, label %then, label %else
then:
  %sin = call <1 x float> @llvm.sin.v1f32(<1 x float> %x)
  ret <1 x float> %sin
else:
  %cos = call <1 x float> @llvm.cos.v1f32(<1 x float> %x)
  ret <1 x float> %cos
}

define void @constants() {
  %listed = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> <float 1.0, float -2.5e+00>,
                                                 <2 x float> splat (float 0x3FE0000000000000),
                                                 <2 x float> zeroinitializer)
  %other = call <2 x i32> @llvm.dx.imad.v2i32(<2 x i32> poison, <2 x i32> zeroinitializer,
                                              <2 x i32> bitcast (i64 1 to <2 x i32>))
  ret void
}
