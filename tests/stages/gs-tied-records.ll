target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%"$Globals" = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 2 }, i32 0, i1 false)
  %2 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %1, %dx.types.ResourceProperties { i32 13, i32 4 })
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 1)
  %4 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 1)
  %5 = uitofp i32 %4 to float
  %6 = fadd fast float %5, %3
  %7 = call i16 @dx.op.loadInput.i16(i32 4, i32 3, i32 0, i8 0, i32 1)
  %8 = sitofp i16 %7 to float
  %9 = fadd fast float %6, %8
  %10 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 3, i32 1)
  %11 = fadd fast float %9, %10
  %12 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %2, i32 0)
  %13 = extractvalue %dx.types.CBufRet.i32 %12, 0
  %14 = uitofp i32 %13 to float
  %15 = fadd fast float %11, %14
  %16 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 1)
  %17 = uitofp i32 %16 to float
  %18 = fadd fast float %17, %3
  %19 = fadd fast float %18, %8
  %20 = fadd fast float %19, %10
  %21 = fadd fast float %20, %14
  %22 = fcmp fast une float %21, 0.000000e+00
  %23 = zext i1 %22 to i32
  %24 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 1, i32 1)
  %25 = uitofp i32 %24 to float
  %26 = fadd fast float %25, %3
  %27 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 0, i32 1)
  %28 = fadd fast float %26, %27
  %29 = call i32 @dx.op.loadInput.i32(i32 4, i32 5, i32 0, i8 0, i32 1)
  %30 = uitofp i32 %29 to float
  %31 = fadd fast float %28, %30
  %32 = fadd fast float %31, %14
  %33 = call i16 @dx.op.loadInput.i16(i32 4, i32 3, i32 0, i8 1, i32 1)
  %34 = sitofp i16 %33 to float
  %35 = fadd fast float %34, %17
  %36 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 2, i32 1)
  %37 = fadd fast float %35, %36
  %38 = fadd fast float %37, %30
  %39 = fadd fast float %38, %14
  %40 = fptoui float %39 to i32
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %15)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %15)
  call void @dx.op.storeOutput.i32(i32 5, i32 2, i32 0, i8 0, i32 %23)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float %32)
  call void @dx.op.storeOutput.i32(i32 5, i32 5, i32 0, i8 0, i32 %40)
  call void @dx.op.emitStream(i32 97, i8 0)
  %41 = fadd fast float %30, %17
  %42 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %2, i32 0)
  %43 = extractvalue %dx.types.CBufRet.i32 %42, 0
  %44 = uitofp i32 %43 to float
  %45 = fadd fast float %41, %44
  %46 = fptrunc float %45 to half
  %47 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 3, i32 1)
  %48 = uitofp i32 %47 to float
  %49 = fadd fast float %48, %3
  %50 = fadd fast float %49, %10
  %51 = fadd fast float %50, %30
  %52 = fadd fast float %51, %44
  %53 = fptoui float %52 to i32
  %54 = fadd fast float %18, %5
  %55 = fadd fast float %54, %34
  %56 = fadd fast float %55, %44
  %57 = fcmp fast une float %56, 0.000000e+00
  %58 = zext i1 %57 to i32
  %59 = fadd fast float %5, %17
  %60 = fadd fast float %59, %44
  %61 = fptoui float %60 to i32
  %62 = fadd fast float %59, %8
  %63 = fadd fast float %62, %30
  %64 = fadd fast float %63, %44
  %65 = fptoui float %64 to i32
  call void @dx.op.storeOutput.f16(i32 5, i32 6, i32 0, i8 0, half %46)
  call void @dx.op.storeOutput.f16(i32 5, i32 6, i32 0, i8 1, half %46)
  call void @dx.op.storeOutput.f16(i32 5, i32 6, i32 0, i8 2, half %46)
  call void @dx.op.storeOutput.f16(i32 5, i32 6, i32 0, i8 3, half %46)
  call void @dx.op.storeOutput.i32(i32 5, i32 7, i32 0, i8 0, i32 %53)
  call void @dx.op.storeOutput.i32(i32 5, i32 8, i32 0, i8 0, i32 %58)
  call void @dx.op.storeOutput.i32(i32 5, i32 10, i32 0, i8 0, i32 %61)
  call void @dx.op.storeOutput.i32(i32 5, i32 11, i32 0, i8 0, i32 %65)
  call void @dx.op.emitStream(i32 97, i8 1)
  %66 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %2, i32 0)
  %67 = extractvalue %dx.types.CBufRet.i32 %66, 0
  %68 = uitofp i32 %67 to float
  %69 = fadd fast float %68, %30
  %70 = fptoui float %69 to i32
  %71 = fadd fast float %48, %17
  %72 = fadd fast float %71, %30
  %73 = fadd fast float %72, %68
  %74 = fptoui float %73 to i32
  %75 = fadd fast float %26, %34
  %76 = fadd fast float %75, %30
  %77 = fadd fast float %76, %68
  %78 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 1)
  %79 = fadd fast float %55, %78
  %80 = fadd fast float %79, %68
  %81 = fptosi float %80 to i16
  call void @dx.op.storeOutput.i32(i32 5, i32 12, i32 0, i8 0, i32 %70)
  call void @dx.op.storeOutput.i32(i32 5, i32 13, i32 0, i8 0, i32 %74)
  call void @dx.op.storeOutput.f32(i32 5, i32 14, i32 0, i8 0, float %77)
  call void @dx.op.storeOutput.f32(i32 5, i32 14, i32 0, i8 1, float %77)
  call void @dx.op.storeOutput.i16(i32 5, i32 15, i32 0, i8 0, i16 %81)
  call void @dx.op.storeOutput.i16(i32 5, i32 15, i32 0, i8 1, i16 %81)
  call void @dx.op.storeOutput.i16(i32 5, i32 15, i32 0, i8 2, i16 %81)
  call void @dx.op.storeOutput.i16(i32 5, i32 15, i32 0, i8 3, i16 %81)
  call void @dx.op.emitStream(i32 97, i8 2)
  ret void
}

declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

declare i16 @dx.op.loadInput.i16(i32, i32, i32, i8, i32) #0

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

declare void @dx.op.storeOutput.i16(i32, i32, i32, i8, i16) #1

declare void @dx.op.storeOutput.f16(i32, i32, i32, i8, half) #1

declare void @dx.op.emitStream(i32, i8) #1

declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #2

declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.viewIdState = !{!6}
!dx.entryPoints = !{!7}

!0 = !{!"clang version 3.7 (tags/RELEASE_370/final)"}
!1 = !{i32 1, i32 6}
!2 = !{!"gs", i32 6, i32 6}
!3 = !{null, null, !4, null}
!4 = !{!5}
!5 = !{i32 0, %"$Globals"* undef, !"", i32 0, i32 0, i32 1, i32 4, null}
!6 = !{[65 x i32] [i32 20, i32 22, i32 768, i32 0, i32 0, i32 0, i32 263, i32 0, i32 0, i32 0, i32 3, i32 4, i32 0, i32 0, i32 259, i32 512, i32 516, i32 0, i32 4, i32 0, i32 512, i32 259, i32 13, i32 4207, i32 0, i32 0, i32 0, i32 48, i32 0, i32 0, i32 0, i32 4192, i32 0, i32 0, i32 16, i32 4096, i32 32, i32 4127, i32 0, i32 0, i32 0, i32 0, i32 16, i32 12, i32 3842, i32 0, i32 0, i32 0, i32 3888, i32 0, i32 0, i32 0, i32 3840, i32 48, i32 0, i32 2, i32 0, i32 3888, i32 51, i32 0, i32 0, i32 3840, i32 0, i32 0, i32 0]}
!7 = !{void ()* @main, !"main", !8, !3, !47}
!8 = !{!9, !22, null}
!9 = !{!10, !13, !15, !17, !19, !21}
!10 = !{i32 0, !"SV_RenderTargetArrayIndex", i8 5, i8 4, !11, i8 1, i32 1, i8 1, i32 0, i8 0, !12}
!11 = !{i32 0}
!12 = !{i32 3, i32 1}
!13 = !{i32 1, !"B_", i8 9, i8 0, !14, i8 2, i32 1, i8 1, i32 1, i8 0, !12}
!14 = !{i32 1}
!15 = !{i32 2, !"B_", i8 5, i8 0, !11, i8 1, i32 1, i8 4, i32 2, i8 0, !16}
!16 = !{i32 3, i32 11}
!17 = !{i32 3, !"A", i8 2, i8 0, !14, i8 1, i32 1, i8 2, i32 3, i8 0, !18}
!18 = !{i32 3, i32 3}
!19 = !{i32 4, !"TEXCOORD", i8 9, i8 0, !14, i8 1, i32 1, i8 4, i32 4, i8 0, !20}
!20 = !{i32 3, i32 15}
!21 = !{i32 5, !"SV_InstanceID", i8 5, i8 0, !11, i8 1, i32 1, i8 1, i32 3, i8 2, !12}
!22 = !{!23, !24, !25, !26, !28, !30, !31, !33, !35, !36, !38, !39, !40, !42, !43, !45}
!23 = !{i32 0, !"SV_ClipDistance", i8 9, i8 6, !11, i8 2, i32 1, i8 2, i32 0, i8 0, !18}
!24 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !11, i8 2, i32 1, i8 3, i32 1, i8 0, null}
!25 = !{i32 2, !"SV_IsFrontFace", i8 5, i8 13, !11, i8 1, i32 1, i8 1, i32 2, i8 0, !12}
!26 = !{i32 3, !"SV_ClipDistance", i8 9, i8 6, !27, i8 2, i32 1, i8 1, i32 0, i8 2, !12}
!27 = !{i32 2}
!28 = !{i32 4, !"A", i8 2, i8 0, !29, i8 1, i32 3, i8 2, i32 3, i8 0, null}
!29 = !{i32 1, i32 2, i32 3}
!30 = !{i32 5, !"SV_PrimitiveID", i8 5, i8 10, !11, i8 1, i32 1, i8 1, i32 2, i8 1, !12}
!31 = !{i32 6, !"TEXCOORD", i8 8, i8 0, !14, i8 6, i32 1, i8 4, i32 0, i8 0, !32}
!32 = !{i32 0, i32 1, i32 3, i32 15}
!33 = !{i32 7, !"SV_ViewportArrayIndex", i8 5, i8 5, !11, i8 1, i32 1, i8 1, i32 1, i8 0, !34}
!34 = !{i32 0, i32 1, i32 3, i32 1}
!35 = !{i32 8, !"SV_IsFrontFace", i8 5, i8 13, !11, i8 1, i32 1, i8 1, i32 1, i8 1, !34}
!36 = !{i32 9, !"Color", i8 9, i8 0, !14, i8 2, i32 1, i8 2, i32 2, i8 0, !37}
!37 = !{i32 0, i32 1}
!38 = !{i32 10, !"SV_PrimitiveID", i8 5, i8 10, !11, i8 1, i32 1, i8 1, i32 1, i8 2, !34}
!39 = !{i32 11, !"SV_ShadingRate", i8 5, i8 29, !11, i8 1, i32 1, i8 1, i32 3, i8 0, !34}
!40 = !{i32 12, !"SV_InstanceID", i8 5, i8 0, !11, i8 1, i32 1, i8 1, i32 0, i8 0, !41}
!41 = !{i32 0, i32 2, i32 3, i32 1}
!42 = !{i32 13, !"SV_ShadingRate", i8 5, i8 29, !11, i8 1, i32 1, i8 1, i32 0, i8 1, !41}
!43 = !{i32 14, !"TEXCOORD", i8 9, i8 0, !11, i8 6, i32 1, i8 2, i32 1, i8 0, !44}
!44 = !{i32 0, i32 2, i32 3, i32 3}
!45 = !{i32 15, !"Color", i8 2, i8 0, !11, i8 1, i32 1, i8 4, i32 2, i8 0, !46}
!46 = !{i32 0, i32 2, i32 3, i32 15}
!47 = !{i32 0, i64 16777760, i32 1, !48}
!48 = !{i32 2, i32 2, i32 7, i32 1, i32 1}
