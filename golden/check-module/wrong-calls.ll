; Today's spelling, with the stage in the triple.
target triple = "dxil-pc-shadermodel6.0-vertex"
%dx.types.Handle = type { ptr }
define double @f(double %x) {
  %r = call double @dx.op.unary.f64(i32 13, double %x)
  %s = call double @dx.op.unary.f64(i32 9999, double %r)
  ret double %s
}
declare double @dx.op.unary.f64(i32, double)
