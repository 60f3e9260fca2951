declare i1 @llvm.dx.wave.is.first.lane()

define i1 @main() {
  %first = call i1 @llvm.dx.wave.is.first.lane()
  ret i1 %first
}
