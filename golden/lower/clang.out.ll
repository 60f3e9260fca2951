; golden out.ll: lower --scalarize %s
source_filename = "shader.hlsl"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@text = private constant [34 x i8] c"call float @llvm.sin.f32(float 0)\00"

; Function Attrs: convergent norecurse
define hidden noundef nofpclass(nan inf) <2 x float> @_Z1fDv2_f(<2 x float> noundef %v) #0 !dbg !3 {
entry:
  %0 = call token @llvm.experimental.convergence.entry()
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot) #2
  ; %not = call float @llvm.sin.f32(float 0.0)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %id, i8 0, i8 1) ; kept
    #dbg_value(i32 %sum, !7, !DIExpression(), !5)
  %v.i0 = extractelement <2 x float> %v, i64 0, !dbg !5
  %sin.i0 = call float @dx.op.unary.f32(i32 13, float %v.i0), !fpmath !{float 2.5}, !dbg !5
  %v.i1 = extractelement <2 x float> %v, i64 1, !dbg !5
  %sin.i1 = call float @dx.op.unary.f32(i32 13, float %v.i1), !fpmath !{float 2.5}, !dbg !5
  %sin.upto0 = insertelement <2 x float> poison, float %sin.i0, i64 0, !dbg !5
  %sin = insertelement <2 x float> %sin.upto0, float %sin.i1, i64 1, !dbg !5
  call void @helper(i32 %sum), !dbg !5
  call void @llvm.lifetime.end.p0(ptr %slot) #2
  ret <2 x float> %sin, !dbg !5
}

declare i32 @dx.op.threadId.i32(i32, i32) #3
declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #4
declare float @dx.op.unary.f32(i32, float) #3

declare token @llvm.experimental.convergence.entry()

declare void @helper(i32)

attributes #0 = { convergent norecurse "hlsl.shader"="compute" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }

attributes #3 = { nounwind memory(none) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "shader.hlsl", directory: "@llvm.sin.f32(")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 2, column: 3, scope: !3)
!6 = !{i32 0, i32 1024}
!7 = !DILocalVariable(name: "sum", scope: !3)
