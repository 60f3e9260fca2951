; A number that goes leaves a gap, after which unwritten numbers are written.
define i32 @main(i32 %0) !dbg !2 {
  %3 = add i32 %0, 1
  br label %4
4:
  %.i0 = call i32 @dx.op.binary.i32(i32 39, i32 1, i32 0), !dbg !5
  %.i1 = call i32 @dx.op.binary.i32(i32 39, i32 2, i32 0), !dbg !5
    #dbg_value(<2 x i32> poison, !4, !DIExpression(), !5)
  %7 = add i32 %3, %.i1
  ret i32 %7
}

declare i32 @dx.op.binary.i32(i32, i32, i32) #0

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = distinct !DISubprogram(name: "main", unit: !0, spFlags: DISPFlagDefinition)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DILocalVariable(name: "v", scope: !2)
!5 = !DILocation(line: 1, scope: !2)

attributes #0 = { nounwind memory(none) }
