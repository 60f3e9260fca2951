; golden out.ll: lower --scalarize %s
source_filename = "shader.hlsl"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@text = private constant [34 x i8] c"call float @llvm.sin.f32(float 0)\00"
@buffer = internal global target("dx.RawBuffer", float, 1, 0) poison, align 4

; Function Attrs: convergent norecurse
define hidden noundef nofpclass(nan inf) <2 x float> @_Z1fDv2_f(<2 x float> noundef %v) #0 !dbg !3 {
entry:
  %0 = call token @llvm.experimental.convergence.entry()
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot) #2
  ; %not = call float @llvm.sin.f32(float 0.0)
  %id = tail call noundef range(i32 0, 1024) i32 @llvm.dx.thread.id(i32 noundef 0) #2, !range !6
  %sum = call i32 (i32) @llvm.dx.wave.reduce.usum.i32(i32 %id) #2 [ "convergencectrl"(token %0) ] ; kept
    #dbg_value(i32 %sum, !7, !DIExpression(), !5)
  %sin = call reassoc nnan ninf nsz arcp afn nofpclass(nan inf) <2 x float>
      @llvm.sin.v2f32( ; dropped
          <2 x float> noundef nofpclass(nan inf) %v) nounwind memory(none) "key"="value",
      !dbg !5, !fpmath !{float 2.5}
  call void @helper(i32 %sum), !dbg !5
  call void @llvm.lifetime.end.p0(ptr %slot) #2
  ret <2 x float> %sin, !dbg !5
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

declare token @llvm.experimental.convergence.entry()

; Function Attrs: nounwind memory(none)
declare <2 x float> @llvm.sin.v2f32(
    <2 x float>) #1

declare i32 @llvm.dx.wave.reduce.usum.i32(i32)
declare void @helper(i32)

attributes #0 = { convergent norecurse "hlsl.shader"="compute" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }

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
