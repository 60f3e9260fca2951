target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define i32 @main(i32 %0) !dbg !0 {
  %2 = add i32 %0, 1
  br label %3

3:
  %4 = call i32 @dx.op.binary.i32(i32 39, i32 1, i32 0), !dbg !1
  %5 = call i32 @dx.op.binary.i32(i32 39, i32 2, i32 0), !dbg !1
    #dbg_value(<2 x i32> poison, !2, !DIExpression(), !1)
  %6 = add i32 %2, %5
  ret i32 %6
}

declare i32 @dx.op.binary.i32(i32, i32, i32) #0

attributes #0 = { nounwind memory(none) }

!llvm.dbg.cu = !{!3}
!llvm.module.flags = !{!4}

!0 = distinct !DISubprogram(name: "main", unit: !3, spFlags: DISPFlagDefinition)
!1 = !DILocation(line: 1, scope: !0)
!2 = !DILocalVariable(name: "v", scope: !0)
!3 = distinct !DICompileUnit(language: DW_LANG_C, file: !5)
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIFile(filename: "a.hlsl", directory: "")
