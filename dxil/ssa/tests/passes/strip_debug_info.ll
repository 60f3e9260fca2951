define void @main(i32 %x) !dbg !1 {
    #dbg_value(i32 %x, !2, !DIExpression(), !3)
  ret void, !dbg !3, !kept !4
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99)
!1 = distinct !DISubprogram(name: "main", unit: !0)
!2 = !DILocalVariable(name: "x", scope: !1)
!3 = !DILocation(line: 1, scope: !1)
!4 = !{}
