target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%"$Globals" = type { i32 }

define void @"\01?constants@@YAXV?$InputPatch@UI@@$02@@V?$OutputPatch@UO@@$01@@UC@@I@Z"() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %2 = call i32 @dx.op.viewID.i32(i32 138)
  %3 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 1)
  %4 = uitofp i32 %3 to float
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 1)
  %6 = call i32 @dx.op.loadInput.i32(i32 4, i32 6, i32 0, i8 1, i32 1)
  %7 = sitofp i32 %6 to float
  %8 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %9 = extractvalue %dx.types.CBufRet.i32 %8, 0
  %10 = uitofp i32 %9 to float
  %11 = call i32 @dx.op.loadOutputControlPoint.i32(i32 103, i32 1, i32 0, i8 0, i32 0)
  %12 = uitofp i32 %11 to float
  %13 = call half @dx.op.loadOutputControlPoint.f16(i32 103, i32 4, i32 1, i8 1, i32 0)
  %14 = fpext half %13 to float
  %15 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 6, i32 0, i8 0, i32 0)
  %16 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 12, i32 0, i8 1, i32 0)
  %17 = uitofp i32 %2 to float
  %18 = fadd fast float %5, %17
  %19 = fadd fast float %18, %4
  %20 = fadd fast float %19, %7
  %21 = fadd fast float %20, %10
  %22 = fadd fast float %21, %12
  %23 = fadd fast float %22, %14
  %24 = fadd fast float %23, %15
  %25 = fadd fast float %24, %16
  %26 = fadd fast float %25, %10
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 %9, i8 0, float %26)
  %27 = fadd fast float %4, %5
  %28 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 1)
  %29 = icmp ne i32 %28, 0
  %30 = uitofp i1 %29 to float
  %31 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 1)
  %32 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %33 = extractvalue %dx.types.CBufRet.i32 %32, 0
  %34 = uitofp i32 %33 to float
  %35 = call half @dx.op.loadOutputControlPoint.f16(i32 103, i32 4, i32 %33, i8 0, i32 0)
  %36 = fpext half %35 to float
  %37 = call half @dx.op.loadOutputControlPoint.f16(i32 103, i32 5, i32 0, i8 0, i32 0)
  %38 = fpext half %37 to float
  %39 = call half @dx.op.loadOutputControlPoint.f16(i32 103, i32 7, i32 0, i8 0, i32 0)
  %40 = fpext half %39 to float
  %41 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 8, i32 0, i8 0, i32 0)
  %42 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 10, i32 0, i8 0, i32 0)
  %43 = call i32 @dx.op.loadOutputControlPoint.i32(i32 103, i32 11, i32 0, i8 0, i32 0)
  %44 = uitofp i32 %43 to float
  %45 = fadd fast float %27, %31
  %46 = fadd fast float %45, %30
  %47 = fadd fast float %46, %34
  %48 = fadd fast float %47, %12
  %49 = fadd fast float %48, %36
  %50 = fadd fast float %49, %38
  %51 = fadd fast float %50, %15
  %52 = fadd fast float %51, %40
  %53 = fadd fast float %52, %41
  %54 = fadd fast float %53, %42
  %55 = fadd fast float %54, %44
  %56 = fadd fast float %55, %34
  %57 = fptosi float %56 to i32
  call void @dx.op.storePatchConstant.i32(i32 106, i32 3, i32 0, i8 0, i32 %57)
  call void @dx.op.storePatchConstant.i32(i32 106, i32 3, i32 0, i8 1, i32 %57)
  call void @dx.op.storePatchConstant.i32(i32 106, i32 3, i32 0, i8 2, i32 %57)
  call void @dx.op.storePatchConstant.i32(i32 106, i32 3, i32 0, i8 3, i32 %57)
  ret void
}

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %2 = call i32 @dx.op.viewID.i32(i32 138)
  %3 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %4 = extractvalue %dx.types.CBufRet.i32 %3, 0
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 %4)
  %6 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 %4)
  %7 = icmp ne i32 %6, 0
  %8 = uitofp i1 %7 to float
  %9 = fadd fast float %8, %5
  %10 = call half @dx.op.loadInput.f16(i32 4, i32 5, i32 0, i8 0, i32 %4)
  %11 = fpext half %10 to float
  %12 = fadd fast float %9, %11
  %13 = uitofp i32 %4 to float
  %14 = fadd fast float %12, %13
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 %4, i8 0, float %14)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 %4, i8 1, float %14)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 %4, i8 2, float %14)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 %4, i8 3, float %14)
  %15 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %16 = extractvalue %dx.types.CBufRet.i32 %15, 0
  %17 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %16)
  %18 = call i32 @dx.op.loadInput.i32(i32 4, i32 6, i32 0, i8 1, i32 %16)
  %19 = sitofp i32 %18 to float
  %20 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %16)
  %21 = uitofp i32 %16 to float
  %22 = uitofp i32 %2 to float
  %23 = fadd fast float %17, %22
  %24 = fadd fast float %23, %19
  %25 = fadd fast float %24, %20
  %26 = fadd fast float %25, %21
  %27 = fptoui float %26 to i32
  call void @dx.op.storeOutput.i32(i32 5, i32 1, i32 0, i8 0, i32 %27)
  %28 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %29 = extractvalue %dx.types.CBufRet.i32 %28, 0
  %30 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %29)
  %31 = uitofp i32 %30 to float
  %32 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 %29)
  %33 = fadd fast float %32, %31
  %34 = uitofp i32 %29 to float
  %35 = fadd fast float %33, %34
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float %35)
  %36 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %37 = extractvalue %dx.types.CBufRet.i32 %36, 0
  %38 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %37)
  %39 = uitofp i32 %38 to float
  %40 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %37)
  %41 = fadd fast float %40, %39
  %42 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %37)
  %43 = fadd fast float %41, %42
  %44 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %37)
  %45 = fadd fast float %43, %44
  %46 = uitofp i32 %37 to float
  %47 = fadd fast float %45, %46
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 0, float %47)
  %48 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %49 = extractvalue %dx.types.CBufRet.i32 %48, 0
  %50 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 %49)
  %51 = icmp ne i32 %50, 0
  %52 = uitofp i1 %51 to float
  %53 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %49)
  %54 = fadd fast float %52, %53
  %55 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 0, i32 %49)
  %56 = fadd fast float %54, %55
  %57 = call half @dx.op.loadInput.f16(i32 4, i32 5, i32 0, i8 0, i32 %49)
  %58 = fpext half %57 to float
  %59 = fadd fast float %56, %58
  %60 = uitofp i32 %49 to float
  %61 = fadd fast float %59, %60
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float %61)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 1, float %61)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 2, float %61)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 3, float %61)
  %62 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %63 = extractvalue %dx.types.CBufRet.i32 %62, 0
  %64 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 %63)
  %65 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 0, i32 %63)
  %66 = fadd fast float %65, %64
  %67 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %63)
  %68 = fadd fast float %66, %67
  %69 = uitofp i32 %63 to float
  %70 = fadd fast float %68, %69
  %71 = fptrunc float %70 to half
  call void @dx.op.storeOutput.f16(i32 5, i32 4, i32 %63, i8 0, half %71)
  call void @dx.op.storeOutput.f16(i32 5, i32 4, i32 %63, i8 1, half %71)
  %72 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %73 = extractvalue %dx.types.CBufRet.i32 %72, 0
  %74 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %73)
  %75 = uitofp i32 %74 to float
  %76 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 1, i32 %73)
  %77 = icmp ne i32 %76, 0
  %78 = uitofp i1 %77 to float
  %79 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %73)
  %80 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 0, i32 %73)
  %81 = uitofp i32 %73 to float
  %82 = fadd fast float %75, %22
  %83 = fadd fast float %82, %78
  %84 = fadd fast float %83, %79
  %85 = fadd fast float %84, %80
  %86 = fadd fast float %85, %81
  call void @dx.op.storeOutput.f32(i32 5, i32 6, i32 0, i8 0, float %86)
  %87 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %88 = extractvalue %dx.types.CBufRet.i32 %87, 0
  %89 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %88)
  %90 = uitofp i32 %89 to float
  %91 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 %88)
  %92 = icmp ne i32 %91, 0
  %93 = uitofp i1 %92 to float
  %94 = fadd fast float %93, %90
  %95 = uitofp i32 %88 to float
  %96 = fadd fast float %94, %95
  %97 = fptrunc float %96 to half
  call void @dx.op.storeOutput.f16(i32 5, i32 7, i32 0, i8 0, half %97)
  call void @dx.op.storeOutput.f16(i32 5, i32 7, i32 0, i8 1, half %97)
  %98 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %99 = extractvalue %dx.types.CBufRet.i32 %98, 0
  %100 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 1, i32 %99)
  %101 = icmp ne i32 %100, 0
  %102 = uitofp i1 %101 to float
  %103 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 %99)
  %104 = fadd fast float %102, %103
  %105 = uitofp i32 %99 to float
  %106 = fadd fast float %104, %105
  call void @dx.op.storeOutput.f32(i32 5, i32 8, i32 %99, i8 0, float %106)
  call void @dx.op.storeOutput.f32(i32 5, i32 8, i32 %99, i8 1, float %106)
  %107 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %108 = extractvalue %dx.types.CBufRet.i32 %107, 0
  %109 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %108)
  %110 = uitofp i32 %109 to float
  %111 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %108)
  %112 = fadd fast float %111, %110
  %113 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 %108)
  %114 = fadd fast float %112, %113
  %115 = call i32 @dx.op.loadInput.i32(i32 4, i32 6, i32 0, i8 0, i32 %108)
  %116 = sitofp i32 %115 to float
  %117 = fadd fast float %114, %116
  %118 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %108)
  %119 = fadd fast float %117, %118
  %120 = uitofp i32 %108 to float
  %121 = fadd fast float %119, %120
  call void @dx.op.storeOutput.f32(i32 5, i32 9, i32 0, i8 0, float %121)
  call void @dx.op.storeOutput.f32(i32 5, i32 9, i32 0, i8 1, float %121)
  %122 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %123 = extractvalue %dx.types.CBufRet.i32 %122, 0
  %124 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %123)
  %125 = uitofp i32 %124 to float
  %126 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 1, i32 %123)
  %127 = icmp ne i32 %126, 0
  %128 = uitofp i1 %127 to float
  %129 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %123)
  %130 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %123)
  %131 = uitofp i32 %123 to float
  %132 = fadd fast float %125, %22
  %133 = fadd fast float %132, %128
  %134 = fadd fast float %133, %129
  %135 = fadd fast float %134, %130
  %136 = fadd fast float %135, %131
  call void @dx.op.storeOutput.f32(i32 5, i32 10, i32 0, i8 0, float %136)
  call void @dx.op.storeOutput.f32(i32 5, i32 10, i32 0, i8 1, float %136)
  %137 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %138 = extractvalue %dx.types.CBufRet.i32 %137, 0
  %139 = call float @dx.op.loadInput.f32(i32 4, i32 3, i32 0, i8 0, i32 %138)
  %140 = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 0, i32 %138)
  %141 = fadd fast float %140, %139
  %142 = call half @dx.op.loadInput.f16(i32 4, i32 5, i32 0, i8 0, i32 %138)
  %143 = fpext half %142 to float
  %144 = fadd fast float %141, %143
  %145 = call float @dx.op.loadInput.f32(i32 4, i32 7, i32 0, i8 0, i32 %138)
  %146 = fadd fast float %144, %145
  %147 = uitofp i32 %138 to float
  %148 = fadd fast float %146, %147
  %149 = fptoui float %148 to i32
  call void @dx.op.storeOutput.i32(i32 5, i32 11, i32 0, i8 0, i32 %149)
  %150 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)
  %151 = extractvalue %dx.types.CBufRet.i32 %150, 0
  %152 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 %151)
  %153 = uitofp i32 %152 to float
  %154 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 %151)
  %155 = icmp ne i32 %154, 0
  %156 = uitofp i1 %155 to float
  %157 = fadd fast float %156, %153
  %158 = call half @dx.op.loadInput.f16(i32 4, i32 5, i32 0, i8 0, i32 %151)
  %159 = fpext half %158 to float
  %160 = fadd fast float %157, %159
  %161 = call i32 @dx.op.loadInput.i32(i32 4, i32 6, i32 0, i8 1, i32 %151)
  %162 = sitofp i32 %161 to float
  %163 = fadd fast float %160, %162
  %164 = uitofp i32 %151 to float
  %165 = fadd fast float %163, %164
  call void @dx.op.storeOutput.f32(i32 5, i32 12, i32 0, i8 0, float %165)
  call void @dx.op.storeOutput.f32(i32 5, i32 12, i32 0, i8 1, float %165)
  call void @dx.op.storeOutput.f32(i32 5, i32 12, i32 0, i8 2, float %165)
  ret void
}

declare i32 @dx.op.viewID.i32(i32) #0

declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

declare half @dx.op.loadInput.f16(i32, i32, i32, i8, i32) #0

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

declare void @dx.op.storeOutput.f16(i32, i32, i32, i8, half) #1

declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) #1

declare void @dx.op.storePatchConstant.i32(i32, i32, i32, i8, i32) #1

declare float @dx.op.loadOutputControlPoint.f32(i32, i32, i32, i8, i32) #0

declare i32 @dx.op.loadOutputControlPoint.i32(i32, i32, i32, i8, i32) #0

declare half @dx.op.loadOutputControlPoint.f16(i32, i32, i32, i8, i32) #0

declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #2

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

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
!3 = !{!"hs", i32 6, i32 5}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, %"$Globals"* undef, !"", i32 0, i32 0, i32 1, i32 4, null}
!7 = !{[60 x i32] [i32 18, i32 48, i32 8448, i32 12, i32 -1073614848, i32 57356, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 65792, i32 0, i32 855638271, i32 0, i32 15728895, i32 61440, i32 0, i32 0, i32 -1058012929, i32 57344, i32 8192, i32 831, i32 49152, i32 0, i32 256, i32 57344, i32 15851520, i32 4108, i32 855752960, i32 4108, i32 0, i32 0, i32 0, i32 0, i32 871374848, i32 4096, i32 53248, i32 819, i32 12, i32 3976, i32 3976, i32 0, i32 0, i32 0, i32 3976, i32 3976, i32 3976, i32 0, i32 3976, i32 3976, i32 0, i32 3976, i32 3976, i32 3976, i32 0, i32 0, i32 3976, i32 3840]}
!8 = !{void ()* @main, !"main", !9, !4, !53}
!9 = !{!10, !24, !46}
!10 = !{!11, !14, !16, !17, !18, !20, !22, !23}
!11 = !{i32 0, !"SV_ViewportArrayIndex", i8 5, i8 5, !12, i8 1, i32 1, i8 1, i32 0, i8 0, !13}
!12 = !{i32 0}
!13 = !{i32 3, i32 1}
!14 = !{i32 1, !"Color", i8 9, i8 0, !12, i8 2, i32 1, i8 2, i32 1, i8 0, !15}
!15 = !{i32 3, i32 3}
!16 = !{i32 2, !"B_", i8 1, i8 0, !12, i8 1, i32 1, i8 2, i32 2, i8 0, !15}
!17 = !{i32 3, !"SV_CullDistance", i8 9, i8 7, !12, i8 2, i32 1, i8 1, i32 3, i8 0, !13}
!18 = !{i32 4, !"Color", i8 9, i8 0, !19, i8 6, i32 1, i8 2, i32 4, i8 0, !15}
!19 = !{i32 1}
!20 = !{i32 5, !"A", i8 8, i8 0, !21, i8 2, i32 1, i8 1, i32 1, i8 2, !13}
!21 = !{i32 2}
!22 = !{i32 6, !"A", i8 4, i8 0, !12, i8 1, i32 1, i8 2, i32 2, i8 2, !15}
!23 = !{i32 7, !"SV_ClipDistance", i8 9, i8 6, !21, i8 2, i32 1, i8 1, i32 3, i8 1, !13}
!24 = !{!25, !28, !29, !31, !33, !36, !37, !38, !39, !41, !42, !43, !44}
!25 = !{i32 0, !"A", i8 9, i8 0, !26, i8 6, i32 2, i8 4, i32 0, i8 0, !27}
!26 = !{i32 4, i32 5}
!27 = !{i32 2, i32 15, i32 3, i32 15}
!28 = !{i32 1, !"SV_ShadingRate", i8 5, i8 29, !12, i8 1, i32 1, i8 1, i32 2, i8 0, !13}
!29 = !{i32 2, !"SV_ClipDistance", i8 9, i8 6, !30, i8 2, i32 2, i8 1, i32 3, i8 0, !13}
!30 = !{i32 0, i32 1}
!31 = !{i32 3, !"SV_Position", i8 9, i8 3, !12, i8 4, i32 1, i8 4, i32 5, i8 0, !32}
!32 = !{i32 3, i32 15}
!33 = !{i32 4, !"TEXCOORD", i8 8, i8 0, !34, i8 2, i32 2, i8 2, i32 6, i8 0, !35}
!34 = !{i32 1, i32 2}
!35 = !{i32 2, i32 3, i32 3, i32 3}
!36 = !{i32 5, !"B_", i8 8, i8 0, !19, i8 2, i32 1, i8 1, i32 6, i8 2, null}
!37 = !{i32 6, !"SV_ClipDistance", i8 9, i8 6, !21, i8 2, i32 1, i8 1, i32 3, i8 1, !13}
!38 = !{i32 7, !"A", i8 8, i8 0, !12, i8 2, i32 1, i8 2, i32 7, i8 2, !15}
!39 = !{i32 8, !"A", i8 9, i8 0, !40, i8 2, i32 3, i8 2, i32 8, i8 0, !35}
!40 = !{i32 1, i32 2, i32 3}
!41 = !{i32 9, !"SV_CullDistance", i8 9, i8 7, !12, i8 2, i32 1, i8 2, i32 3, i8 2, !15}
!42 = !{i32 10, !"TEXCOORD", i8 9, i8 0, !12, i8 2, i32 1, i8 2, i32 8, i8 2, !15}
!43 = !{i32 11, !"SV_InstanceID", i8 5, i8 0, !12, i8 1, i32 1, i8 1, i32 11, i8 0, !13}
!44 = !{i32 12, !"B_", i8 9, i8 0, !12, i8 1, i32 1, i8 3, i32 11, i8 1, !45}
!45 = !{i32 3, i32 7}
!46 = !{!47, !49, !51, !52}
!47 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !30, i8 0, i32 2, i8 1, i32 0, i8 3, !48}
!48 = !{i32 2, i32 1, i32 3, i32 1}
!49 = !{i32 1, !"PColor", i8 1, i8 0, !50, i8 0, i32 1, i8 1, i32 0, i8 0, null}
!50 = !{i32 4}
!51 = !{i32 2, !"PColor", i8 5, i8 0, !19, i8 0, i32 1, i8 2, i32 0, i8 1, null}
!52 = !{i32 3, !"PColor", i8 4, i8 0, !21, i8 0, i32 1, i8 4, i32 2, i8 0, !32}
!53 = !{i32 0, i64 18874912, i32 3, !54}
!54 = !{void ()* @"\01?constants@@YAXV?$InputPatch@UI@@$02@@V?$OutputPatch@UO@@$01@@UC@@I@Z", i32 3, i32 2, i32 1, i32 1, i32 1, float 6.400000e+01}
