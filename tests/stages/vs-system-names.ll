target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %1 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 undef)
  %2 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 undef)
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)
  %4 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)
  %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 undef)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %5)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %6)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %7)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %8)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %3)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %4)
  call void @dx.op.storeOutput.i32(i32 5, i32 2, i32 0, i8 0, i32 %2)
  call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 %1)
  ret void
}

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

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
!3 = !{!"vs", i32 6, i32 0}
!4 = !{[15 x i32] [i32 13, i32 10, i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 0, i32 0, i32 256, i32 0, i32 0, i32 0, i32 512]}
!5 = !{void ()* @main, !"main", !6, null, !22}
!6 = !{!7, !17, null}
!7 = !{!8, !11, !14, !16}
!8 = !{i32 0, !"sv_position", i8 9, i8 0, !9, i8 0, i32 1, i8 4, i32 0, i8 0, !10}
!9 = !{i32 0}
!10 = !{i32 3, i32 15}
!11 = !{i32 1, !"SV_ClipDistance", i8 9, i8 0, !12, i8 0, i32 1, i8 2, i32 1, i8 0, !13}
!12 = !{i32 3}
!13 = !{i32 3, i32 3}
!14 = !{i32 2, !"SV_InstanceID", i8 5, i8 2, !9, i8 0, i32 1, i8 1, i32 2, i8 0, !15}
!15 = !{i32 3, i32 1}
!16 = !{i32 3, !"SV_ViewportArrayIndex", i8 5, i8 0, !9, i8 0, i32 1, i8 1, i32 3, i8 0, !15}
!17 = !{!18, !19, !20, !21}
!18 = !{i32 0, !"SV_Position", i8 9, i8 3, !9, i8 4, i32 1, i8 4, i32 0, i8 0, !10}
!19 = !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !12, i8 2, i32 1, i8 2, i32 1, i8 0, !13}
!20 = !{i32 2, !"SV_InstanceID", i8 5, i8 0, !9, i8 1, i32 1, i8 1, i32 2, i8 0, !15}
!21 = !{i32 3, !"SV_ViewportArrayIndex", i8 5, i8 5, !9, i8 1, i32 1, i8 1, i32 2, i8 1, !15}
!22 = !{i32 0, i64 512}
