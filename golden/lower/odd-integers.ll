define i10 @main(i10 %x, <2 x i8> %pair) {
  %reversed = call i10 @llvm.bitreverse.i10(i10 %x)
  %least = call <2 x i8> @llvm.umin.v2i8(<2 x i8> %pair, <2 x i8> <i8 -1, i8 7>)
  %lane = extractelement <2 x i8> %least, i32 1
  %wide = zext i8 %lane to i10
  %most = call i10 @llvm.smax.i10(i10 %wide, i10 -3)
  %both = xor i10 %reversed, %most
  ret i10 %both
}
