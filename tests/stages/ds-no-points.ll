target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %1 = call i32 @dx.op.loadPatchConstant.i32(i32 104, i32 3, i32 0, i8 0)
  %2 = call i32 @dx.op.viewID.i32(i32 138)
  %3 = call float @dx.op.domainLocation.f32(i32 105, i8 0)
  %4 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 2, i32 %1, i8 0)
  %5 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 2, i32 %1, i8 1)
  %6 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 2, i32 %1, i8 2)
  %7 = fmul fast float %4, %3
  %8 = fmul fast float %5, %3
  %9 = fmul fast float %6, %3
  %10 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 0, i32 %2, i8 0)
  %11 = fadd fast float %10, %7
  %12 = fadd fast float %10, %8
  %13 = fadd fast float %9, %10
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %11)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %12)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %13)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %13)
  ret void
}

declare float @dx.op.domainLocation.f32(i32, i8) #0

declare i32 @dx.op.viewID.i32(i32) #0

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

declare float @dx.op.loadPatchConstant.f32(i32, i32, i32, i8) #0

declare i32 @dx.op.loadPatchConstant.i32(i32, i32, i32, i8) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.viewIdState = !{!4}
!dx.entryPoints = !{!5}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 1}
!2 = !{i32 1, i32 6}
!3 = !{!"ds", i32 6, i32 1}
!4 = !{[28 x i32] [i32 0, i32 4, i32 15, i32 24, i32 1, i32 2, i32 12, i32 15, i32 1, i32 2, i32 12, i32 15, i32 1, i32 2, i32 12, i32 15, i32 15, i32 0, i32 0, i32 15, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]}
!5 = !{void ()* @main, !"main", !6, null, !22}
!6 = !{null, !7, !11}
!7 = !{!8}
!8 = !{i32 0, !"SV_Position", i8 9, i8 3, !9, i8 4, i32 1, i8 4, i32 0, i8 0, !10}
!9 = !{i32 0}
!10 = !{i32 3, i32 15}
!11 = !{!12, !15, !17, !20}
!12 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !13, i8 0, i32 4, i8 1, i32 0, i8 3, !14}
!13 = !{i32 0, i32 1, i32 2, i32 3}
!14 = !{i32 2, i32 1, i32 3, i32 1}
!15 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !16, i8 0, i32 2, i8 1, i32 4, i8 3, null}
!16 = !{i32 0, i32 1}
!17 = !{i32 2, !"A", i8 9, i8 0, !18, i8 0, i32 3, i8 3, i32 0, i8 0, !19}
!18 = !{i32 0, i32 1, i32 2}
!19 = !{i32 2, i32 7, i32 3, i32 7}
!20 = !{i32 3, !"SV_RenderTargetArrayIndex", i8 5, i8 0, !9, i8 0, i32 1, i8 1, i32 3, i8 0, !21}
!21 = !{i32 3, i32 1}
!22 = !{i32 0, i64 2097152, i32 2, !23}
!23 = !{i32 3, i32 0}
