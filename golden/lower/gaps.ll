; A number that goes leaves a gap, after which unwritten numbers are written.
define i32 @main(i32 %0) !dbg !2 {
  %2 = call i32 @llvm.dx.resource.nonuniformindex(i32 %0)
  add i32 %2, 1
  br label %4
  %5 = call <2 x i32> @llvm.umax.v2i32(<2 x i32> <i32 1, i32 2>, <2 x i32> zeroinitializer), !dbg !5
    #dbg_value(<2 x i32> %5, !4, !DIExpression(), !5)
  %6 = extractelement <2 x i32> %5, i32 1
  %7 = add i32 %3, %6
  ret i32 %7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = distinct !DISubprogram(name: "main", unit: !0, spFlags: DISPFlagDefinition)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DILocalVariable(name: "v", scope: !2)
!5 = !DILocation(line: 1, scope: !2)
