target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %1 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 undef)
  %2 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 undef)
  %3 = icmp ne i32 %2, 0
  %4 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  %5 = icmp ne i32 %4, 0
  %6 = and i1 %3, %5
  %7 = call i32 @dx.op.loadInput.i32(i32 4, i32 1, i32 %1, i8 1, i32 undef)
  %8 = icmp ne i32 %7, 0
  %9 = zext i1 %6 to i32
  call void @dx.op.storeOutput.i32(i32 5, i32 0, i32 0, i8 0, i32 %9)
  %10 = zext i1 %8 to i32
  call void @dx.op.storeOutput.i32(i32 5, i32 0, i32 0, i8 1, i32 %10)
  ret void
}

declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.viewIdState = !{!4}
!dx.entryPoints = !{!5}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 6}
!3 = !{!"ps", i32 6, i32 0}
!4 = !{[12 x i32] [i32 10, i32 2, i32 1, i32 0, i32 2, i32 0, i32 0, i32 0, i32 2, i32 0, i32 1, i32 2]}
!5 = !{void ()* @main, !"main", !6, null, null}
!6 = !{!7, !16, null}
!7 = !{!8, !11, !14, !15}
!8 = !{i32 0, !"B", i8 1, i8 0, !9, i8 1, i32 1, i8 1, i32 0, i8 0, !10}
!9 = !{i32 0}
!10 = !{i32 3, i32 1}
!11 = !{i32 1, !"C", i8 1, i8 0, !12, i8 1, i32 2, i8 2, i32 0, i8 1, !13}
!12 = !{i32 0, i32 1}
!13 = !{i32 2, i32 2, i32 3, i32 2}
!14 = !{i32 2, !"SV_IsFrontFace", i8 5, i8 13, !9, i8 1, i32 1, i8 1, i32 2, i8 0, !10}
!15 = !{i32 3, !"SV_PrimitiveID", i8 5, i8 10, !9, i8 1, i32 1, i8 1, i32 2, i8 1, !10}
!16 = !{!17}
!17 = !{i32 0, !"SV_Target", i8 1, i8 16, !9, i8 0, i32 1, i8 2, i32 0, i8 0, !18}
!18 = !{i32 3, i32 3}
