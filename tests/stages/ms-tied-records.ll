target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%"$Globals" = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 2)
  call void @dx.op.emitIndices(i32 169, i32 0, i32 1, i32 1, i32 0)
  %2 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %3 = extractvalue %dx.types.CBufRet.i32 %2, 0
  %4 = uitofp i32 %3 to half
  call void @dx.op.storeVertexOutput.f16(i32 171, i32 0, i32 %3, i8 0, half %4, i32 %3)
  call void @dx.op.storeVertexOutput.f16(i32 171, i32 0, i32 %3, i8 1, half %4, i32 %3)
  call void @dx.op.storeVertexOutput.f16(i32 171, i32 0, i32 %3, i8 2, half %4, i32 %3)
  call void @dx.op.storeVertexOutput.f16(i32 171, i32 0, i32 %3, i8 3, half %4, i32 %3)
  %5 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %6 = extractvalue %dx.types.CBufRet.i32 %5, 0
  %7 = uitofp i32 %6 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 1, i32 0, i8 0, float %7, i32 %6)
  %8 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %9 = extractvalue %dx.types.CBufRet.i32 %8, 0
  %10 = icmp ne i32 %9, 0
  %11 = zext i1 %10 to i32
  call void @dx.op.storeVertexOutput.i32(i32 171, i32 2, i32 0, i8 0, i32 %11, i32 %9)
  call void @dx.op.storeVertexOutput.i32(i32 171, i32 2, i32 0, i8 1, i32 %11, i32 %9)
  %12 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %13 = extractvalue %dx.types.CBufRet.i32 %12, 0
  %14 = icmp ne i32 %13, 0
  %15 = zext i1 %14 to i32
  call void @dx.op.storeVertexOutput.i32(i32 171, i32 2, i32 1, i8 0, i32 %15, i32 %13)
  call void @dx.op.storeVertexOutput.i32(i32 171, i32 2, i32 1, i8 1, i32 %15, i32 %13)
  %16 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %17 = extractvalue %dx.types.CBufRet.i32 %16, 0
  %18 = uitofp i32 %17 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 3, i32 0, i8 0, float %18, i32 %17)
  %19 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %20 = extractvalue %dx.types.CBufRet.i32 %19, 0
  %21 = uitofp i32 %20 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 4, i32 0, i8 0, float %21, i32 %20)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 4, i32 0, i8 1, float %21, i32 %20)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 4, i32 0, i8 2, float %21, i32 %20)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 4, i32 0, i8 3, float %21, i32 %20)
  %22 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %23 = extractvalue %dx.types.CBufRet.i32 %22, 0
  %24 = uitofp i32 %23 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 6, i32 0, i8 0, float %24, i32 %23)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 6, i32 0, i8 1, float %24, i32 %23)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 6, i32 0, i8 2, float %24, i32 %23)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 6, i32 0, i8 3, float %24, i32 %23)
  %25 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %26 = extractvalue %dx.types.CBufRet.i32 %25, 0
  %27 = uitofp i32 %26 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 7, i32 0, i8 0, float %27, i32 %26)
  %28 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %29 = extractvalue %dx.types.CBufRet.i32 %28, 0
  %30 = uitofp i32 %29 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 8, i32 0, i8 0, float %30, i32 %29)
  %31 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %32 = extractvalue %dx.types.CBufRet.i32 %31, 0
  %33 = uitofp i32 %32 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 10, i32 %32, i8 0, float %33, i32 %32)
  %34 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %35 = extractvalue %dx.types.CBufRet.i32 %34, 0
  %36 = trunc i32 %35 to i16
  call void @dx.op.storeVertexOutput.i16(i32 171, i32 11, i32 %35, i8 0, i16 %36, i32 %35)
  call void @dx.op.storeVertexOutput.i16(i32 171, i32 11, i32 %35, i8 1, i16 %36, i32 %35)
  call void @dx.op.storeVertexOutput.i16(i32 171, i32 11, i32 %35, i8 2, i16 %36, i32 %35)
  call void @dx.op.storeVertexOutput.i16(i32 171, i32 11, i32 %35, i8 3, i16 %36, i32 %35)
  %37 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %38 = extractvalue %dx.types.CBufRet.i32 %37, 0
  %39 = uitofp i32 %38 to float
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 12, i32 0, i8 0, float %39, i32 %38)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 12, i32 0, i8 1, float %39, i32 %38)
  %40 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %41 = extractvalue %dx.types.CBufRet.i32 %40, 0
  %42 = icmp ne i32 %41, 0
  %43 = zext i1 %42 to i32
  call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 0, i32 0, i8 0, i32 %43, i32 1)
  call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 0, i32 0, i8 1, i32 %43, i32 1)
  %44 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %45 = extractvalue %dx.types.CBufRet.i32 %44, 0
  call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 1, i32 0, i8 0, i32 %45, i32 1)
  %46 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %47 = extractvalue %dx.types.CBufRet.i32 %46, 0
  call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 2, i32 0, i8 0, i32 %47, i32 1)
  %48 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %49 = extractvalue %dx.types.CBufRet.i32 %48, 0
  %50 = trunc i32 %49 to i16
  call void @dx.op.storePrimitiveOutput.i16(i32 172, i32 3, i32 %49, i8 0, i16 %50, i32 1)
  call void @dx.op.storePrimitiveOutput.i16(i32 172, i32 3, i32 %49, i8 1, i16 %50, i32 1)
  call void @dx.op.storePrimitiveOutput.i16(i32 172, i32 3, i32 %49, i8 2, i16 %50, i32 1)
  call void @dx.op.storePrimitiveOutput.i16(i32 172, i32 3, i32 %49, i8 3, i16 %50, i32 1)
  %51 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %52 = extractvalue %dx.types.CBufRet.i32 %51, 0
  %53 = uitofp i32 %52 to float
  call void @dx.op.storePrimitiveOutput.f32(i32 172, i32 4, i32 0, i8 0, float %53, i32 1)
  %54 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %55 = extractvalue %dx.types.CBufRet.i32 %54, 0
  %56 = uitofp i32 %55 to float
  call void @dx.op.storePrimitiveOutput.f32(i32 172, i32 5, i32 0, i8 0, float %56, i32 1)
  %57 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %58 = extractvalue %dx.types.CBufRet.i32 %57, 0
  %59 = uitofp i32 %58 to float
  call void @dx.op.storePrimitiveOutput.f32(i32 172, i32 5, i32 1, i8 0, float %59, i32 1)
  %60 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %61 = extractvalue %dx.types.CBufRet.i32 %60, 0
  call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 6, i32 0, i8 0, i32 %61, i32 1)
  ret void
}

declare void @dx.op.emitIndices(i32, i32, i32, i32, i32) #0

declare void @dx.op.storeVertexOutput.f16(i32, i32, i32, i8, half, i32) #0

declare void @dx.op.storeVertexOutput.f32(i32, i32, i32, i8, float, i32) #0

declare void @dx.op.storeVertexOutput.i32(i32, i32, i32, i8, i32, i32) #0

declare void @dx.op.storeVertexOutput.i16(i32, i32, i32, i8, i16, i32) #0

declare void @dx.op.storePrimitiveOutput.i32(i32, i32, i32, i8, i32, i32) #0

declare void @dx.op.storePrimitiveOutput.i16(i32, i32, i32, i8, i16, i32) #0

declare void @dx.op.storePrimitiveOutput.f32(i32, i32, i32, i8, float, i32) #0

declare void @dx.op.setMeshOutputCounts(i32, i32, i32) #0

declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #1

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind readonly }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.resources = !{!4}
!dx.viewIdState = !{!7}
!dx.entryPoints = !{!8}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 5}
!2 = !{i32 1, i32 6}
!3 = !{!"ms", i32 6, i32 5}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, %"$Globals"* undef, !"", i32 0, i32 0, i32 1, i32 4, null}
!7 = !{[3 x i32] [i32 0, i32 71, i32 25]}
!8 = !{void ()* @main, !"main", !9, !4, !50}
!9 = !{null, !10, !41}
!10 = !{!11, !14, !17, !20, !22, !25, !27, !29, !30, !31, !33, !36, !38, !39}
!11 = !{i32 0, !"Color", i8 8, i8 0, !12, i8 3, i32 2, i8 4, i32 0, i8 0, !13}
!12 = !{i32 2, i32 3}
!13 = !{i32 2, i32 15, i32 3, i32 15}
!14 = !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !15, i8 2, i32 1, i8 1, i32 2, i8 0, !16}
!15 = !{i32 2}
!16 = !{i32 3, i32 1}
!17 = !{i32 2, !"TEXCOORD", i8 1, i8 0, !18, i8 1, i32 2, i8 2, i32 3, i8 0, !19}
!18 = !{i32 11, i32 12}
!19 = !{i32 3, i32 3}
!20 = !{i32 3, !"A", i8 9, i8 0, !21, i8 2, i32 1, i8 1, i32 5, i8 0, !16}
!21 = !{i32 1}
!22 = !{i32 4, !"TEXCOORD", i8 9, i8 0, !23, i8 3, i32 1, i8 4, i32 6, i8 0, !24}
!23 = !{i32 6}
!24 = !{i32 3, i32 15}
!25 = !{i32 5, !"Color", i8 9, i8 0, !26, i8 6, i32 1, i8 4, i32 7, i8 0, null}
!26 = !{i32 4}
!27 = !{i32 6, !"A", i8 9, i8 0, !28, i8 2, i32 1, i8 4, i32 8, i8 0, !24}
!28 = !{i32 0}
!29 = !{i32 7, !"TEXCOORD", i8 9, i8 0, !28, i8 2, i32 1, i8 1, i32 5, i8 1, !16}
!30 = !{i32 8, !"SV_ClipDistance", i8 9, i8 6, !28, i8 2, i32 1, i8 1, i32 2, i8 1, !16}
!31 = !{i32 9, !"Color", i8 9, i8 0, !32, i8 1, i32 2, i8 3, i32 9, i8 0, null}
!32 = !{i32 0, i32 1}
!33 = !{i32 10, !"TEXCOORD", i8 9, i8 0, !34, i8 2, i32 2, i8 1, i32 11, i8 0, !35}
!34 = !{i32 3, i32 4}
!35 = !{i32 2, i32 1, i32 3, i32 1}
!36 = !{i32 11, !"TEXCOORD", i8 2, i8 0, !37, i8 1, i32 2, i8 4, i32 13, i8 0, !13}
!37 = !{i32 1, i32 2}
!38 = !{i32 12, !"SV_CullDistance", i8 9, i8 7, !28, i8 2, i32 1, i8 2, i32 2, i8 2, !19}
!39 = !{i32 13, !"TEXCOORD", i8 2, i8 0, !40, i8 1, i32 3, i8 3, i32 15, i8 0, null}
!40 = !{i32 7, i32 8, i32 9}
!41 = !{!42, !43, !44, !45, !47, !48, !49}
!42 = !{i32 0, !"PTEXCOORD", i8 1, i8 0, !28, i8 1, i32 1, i8 2, i32 0, i8 0, !19}
!43 = !{i32 1, !"SV_RenderTargetArrayIndex", i8 5, i8 4, !28, i8 1, i32 1, i8 1, i32 0, i8 2, !16}
!44 = !{i32 2, !"SV_PrimitiveID", i8 5, i8 10, !28, i8 1, i32 1, i8 1, i32 0, i8 3, !16}
!45 = !{i32 3, !"PColor", i8 2, i8 0, !46, i8 1, i32 3, i8 4, i32 1, i8 0, !13}
!46 = !{i32 0, i32 1, i32 2}
!47 = !{i32 4, !"PColor", i8 9, i8 0, !26, i8 1, i32 1, i8 1, i32 4, i8 0, !16}
!48 = !{i32 5, !"PA", i8 9, i8 0, !32, i8 1, i32 2, i8 1, i32 4, i8 1, !16}
!49 = !{i32 6, !"SV_ShadingRate", i8 5, i8 29, !28, i8 1, i32 1, i8 1, i32 6, i8 0, !16}
!50 = !{i32 0, i64 32, i32 9, !51}
!51 = !{!52, i32 3, i32 2, i32 1, i32 0}
!52 = !{i32 1, i32 1, i32 1}
