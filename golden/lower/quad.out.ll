target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main(float %f, i16 %s, <2 x double> %v) {
  %x = call float @dx.op.quadOp.f32(i32 123, float %f, i8 0), !dx.precise !0
  %y = call i16 @dx.op.quadOp.i16(i32 123, i16 %s, i8 1)
  %v.i0 = extractelement <2 x double> %v, i64 0
  %diagonal.i0 = call double @dx.op.quadOp.f64(i32 123, double %v.i0, i8 2), !dx.precise !0
  %v.i1 = extractelement <2 x double> %v, i64 1
  %diagonal.i1 = call double @dx.op.quadOp.f64(i32 123, double %v.i1, i8 2), !dx.precise !0
  ret void
}

declare float @dx.op.quadOp.f32(i32, float, i8) #0

declare i16 @dx.op.quadOp.i16(i32, i16, i8) #0

declare double @dx.op.quadOp.f64(i32, double, i8) #0

attributes #0 = { nounwind }

!0 = !{i32 1}
