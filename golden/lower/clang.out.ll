source_filename = "shader.hlsl"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@text = private constant [34 x i8] c"call float @llvm.sin.f32(float 0)\00"

define hidden noundef nofpclass(nan inf) <2 x float> @_Z1fDv2_f(<2 x float> noundef %v) #0 !dbg !0 {
entry:
  %0 = call token @llvm.experimental.convergence.entry()
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot) #1
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %id, i8 0, i8 1)
    #dbg_value(i32 %sum, !1, !DIExpression(), !2)
  %v.i0 = extractelement <2 x float> %v, i64 0, !dbg !2
  %sin.i0 = call float @dx.op.unary.f32(i32 13, float %v.i0), !dbg !2, !fpmath !3
  %v.i1 = extractelement <2 x float> %v, i64 1, !dbg !2
  %sin.i1 = call float @dx.op.unary.f32(i32 13, float %v.i1), !dbg !2, !fpmath !3
  %sin.upto0 = insertelement <2 x float> poison, float %sin.i0, i64 0, !dbg !2
  %sin = insertelement <2 x float> %sin.upto0, float %sin.i1, i64 1, !dbg !2
  call void @helper(i32 %sum), !dbg !2
  call void @llvm.lifetime.end.p0(ptr %slot) #1
  ret <2 x float> %sin, !dbg !2
}

declare token @llvm.experimental.convergence.entry()

declare void @helper(i32)

declare i32 @dx.op.threadId.i32(i32, i32) #2

declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #1

declare float @dx.op.unary.f32(i32, float) #2

attributes #0 = { convergent norecurse "hlsl.shader"="compute" }
attributes #1 = { nounwind }
attributes #2 = { nounwind memory(none) }

!llvm.dbg.cu = !{!4}
!llvm.module.flags = !{!5}

!0 = distinct !DISubprogram(name: "f", file: !6, type: !7, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4)
!1 = !DILocalVariable(name: "sum", scope: !0)
!2 = !DILocation(line: 2, column: 3, scope: !0)
!3 = !{float 2.500000e+00}
!4 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !6, emissionKind: FullDebug)
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !DIFile(filename: "shader.hlsl", directory: "@llvm.sin.f32(")
!7 = !DISubroutineType(types: !8)
!8 = !{}
