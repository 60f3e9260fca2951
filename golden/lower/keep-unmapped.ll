; golden out.ll: lower %s --keep-unmapped --triple dxil-pc-shadermodel6.6-compute
define i64 @main(i64 %x) {
  %time = call i64 @llvm.readcyclecounter()
  %later = call i64 @llvm.umax.i64(i64 %time, i64 %x)
  ret i64 %later
}

declare i64 @llvm.readcyclecounter()
declare i64 @llvm.umax.i64(i64, i64)
