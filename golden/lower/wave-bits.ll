define void @main(i32 %i, i64 %l, <2 x i32> %v, i1 %bit) {
  %and = call i32 @llvm.dx.wave.reduce.and.i32(i32 %i)
  %or = call i64 @llvm.dx.wave.reduce.or.i64(i64 %l)
  %xor = call <2 x i32> @llvm.dx.wave.reduce.xor.v2i32(<2 x i32> %v)
  %count = call i32 @llvm.dx.wave.active.countbits(i1 %bit)
  ret void
}
