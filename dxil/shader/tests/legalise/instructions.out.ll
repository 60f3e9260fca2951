define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 0, i32 0)
  %3 = extractvalue %dx.types.ResRet.i32 %2, 0
  %4 = uitofp i32 %3 to float
  %5 = fsub fast float -0.000000e+00, %4
  %6 = fmul nsz float %5, %4
  %7 = bitcast float %6 to i32
  %8 = or i32 %7, 0
  %9 = add nuw i32 %8, -1
  %10 = icmp eq i32 %3, 0
  br i1 %10, label %11, label %12
; <label>:11
  ret void
; <label>:12
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 0, i32 0, i32 %9, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}
