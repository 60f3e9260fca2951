target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define i64 @main(i64 %x) {
  %time = call i64 @llvm.readcyclecounter()
  %later = call i64 @dx.op.binary.i64(i32 39, i64 %time, i64 %x)
  ret i64 %later
}

declare i64 @llvm.readcyclecounter()

declare i64 @dx.op.binary.i64(i32, i64, i64) #0

attributes #0 = { nounwind memory(none) }
