define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 0, i32 0)
  %3 = extractvalue %dx.types.ResRet.i32 %2, 0
  %4 = sitofp i32 %3 to float
  %5 = call float @dx.op.unary.f32(i32 24, float %4), !dx.precise !0
  %6 = fptosi float %5 to i32
  %7 = icmp eq i32 %3, 0
  br i1 %7, label %12, label %8, !dx.controlflow.hints !1
; <label>:8
  %9 = phi i32 [ 0, %0 ], [ %10, %8 ]
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 %9, i32 0, i32 %9, i32 undef, i32 undef, i32 undef, i8 1)
  %10 = add i32 %9, 1
  %11 = icmp ult i32 %10, %6
  br i1 %11, label %8, label %12, !llvm.loop !2
; <label>:12
  ret void
}
!1 = distinct !{!1, !"dx.controlflow.hints", i32 2}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 4}
