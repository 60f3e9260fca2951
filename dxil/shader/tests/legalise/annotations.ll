; Hints on loops and branches and `precise` survive, and other metadata does not.
define void @main() #0 {
entry:
  %n = call i32 @input(i32 0)
  %x = sitofp i32 %n to float
  %root = call float @llvm.sqrt.f32(float %x), !dx.precise !5
  %limit = fptosi float %root to i32, !other !5
  %is.zero = icmp eq i32 %n, 0
  br i1 %is.zero, label %done, label %loop, !hlsl.controlflow.hint !4
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @emit(i32 %i, i32 %i)
  %next = add i32 %i, 1
  %goes.on = icmp ult i32 %next, %limit
  br i1 %goes.on, label %loop, label %done, !llvm.loop !0
done:
  ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!"llvm.loop.unroll.count", i32 4}
!4 = !{!"hlsl.controlflow.hint", i32 2}
!5 = !{i32 1}
