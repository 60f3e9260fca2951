define double @main(double %x) {
  %sine = call double @dx.op.unary.f64(i32 13, double %x)
  ret double %sine
}

declare double @dx.op.unary.f64(i32, double)
