; The overload is the argument's type, and the name is not that of llvm.dx.wave.all.
define <2 x i1> @main(half %h, <2 x i32> %v) {
  %scalar = call i1 @llvm.dx.wave.all.equal.f16(half %h)
  %all = call i1 @llvm.dx.wave.all(i1 %scalar)
  %vector = call <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32> %v)
  ret <2 x i1> %vector
}
