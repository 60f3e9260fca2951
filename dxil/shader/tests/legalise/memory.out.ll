@pair.0 = internal constant [2 x i32] [i32 10, i32 20], align 4
define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 0, i32 0)
  %3 = extractvalue %dx.types.ResRet.i32 %2, 0
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 0, i32 0, i32 305419896, i32 undef, i32 undef, i32 undef, i8 1)
  %4 = trunc i32 %3 to i1
  %5 = select i1 %4, i32 1, i32 0
  %6 = getelementptr [2 x i32], [2 x i32]* @pair.0, i32 0, i32 %5
  %7 = load i32, i32* %6, align 4
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 1, i32 0, i32 %7, i32 undef, i32 undef, i32 undef, i8 1)
  %8 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %9 = and i32 %3, 3
  %10 = sub i32 %3, %9
  %11 = shl i32 %9, 3
  %12 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %8, i32 %10, i32 undef)
  %13 = extractvalue %dx.types.ResRet.i32 %12, 0
  %14 = lshr i32 %13, %11
  %15 = add i32 %14, 1
  %16 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %8, i32 %10, i32 undef)
  %17 = extractvalue %dx.types.ResRet.i32 %16, 0
  %18 = and i32 %15, 255
  %19 = shl i32 255, %11
  %20 = shl i32 %18, %11
  %21 = xor i32 %19, -1
  %22 = and i32 %17, %21
  %23 = or i32 %22, %20
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %8, i32 %10, i32 undef, i32 %23, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}
