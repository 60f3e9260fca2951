target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.i32c = type { i32, i1 }
%dx.types.splitdouble = type { i32, i32 }

define void @stored(i32 %a, ptr %p) {
  %sum.op = call %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32 44, i32 %a, i32 1)
  %sum.op.elem0 = extractvalue %dx.types.i32c %sum.op, 0
  %sum.op.elem1 = extractvalue %dx.types.i32c %sum.op, 1
  %sum.upto0 = insertvalue { i32, i1 } poison, i32 %sum.op.elem0, 0
  %sum = insertvalue { i32, i1 } %sum.upto0, i1 %sum.op.elem1, 1
  %changed = insertvalue { i32, i1 } %sum, i32 0, 0
  store { i32, i1 } %changed, ptr %p
  ret void
}

define <2 x i32> @of_vectors(<2 x double> %d) {
  %d.i0 = extractelement <2 x double> %d, i64 0
  %halves.i0 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %d.i0)
  %d.i1 = extractelement <2 x double> %d, i64 1
  %halves.i1 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %d.i1)
  %halves.i0.elem1 = extractvalue %dx.types.splitdouble %halves.i0, 1
  %halves.i1.elem1 = extractvalue %dx.types.splitdouble %halves.i1, 1
  %halves.upto0 = insertelement <2 x i32> poison, i32 %halves.i0.elem1, i64 0
  %high = insertelement <2 x i32> %halves.upto0, i32 %halves.i1.elem1, i64 1
  ret <2 x i32> %high
}

declare %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32, i32, i32) #0

declare %dx.types.splitdouble @dx.op.splitDouble.f64(i32, double) #0

attributes #0 = { nounwind memory(none) }
