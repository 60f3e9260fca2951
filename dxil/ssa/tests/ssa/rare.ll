source_filename = "rare\22.c"
module asm "nop"
$group = comdat any

%0 = type { i8 }
%"with space" = type <{ i32, %0 }>
%opaque = type opaque

@0 = private unnamed_addr constant [3 x i8] c"a\5C\00", section "data", align 1
@packed = weak_odr dso_local hidden thread_local(localexec) global %"with space" <{ i32 1, %0 { i8 2 } }>, comdat($group)
@outside = external addrspace(3) externally_initialized global %opaque
@wide = global { x86_fp80, fp128, bfloat } { x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000, bfloat 0xR3F80 }
@computed = global i64 add (i64 ptrtoint (ptr getelementptr inbounds nuw (i8, ptr @0, i64 1) to i64), i64 2)
@other = internal alias i64, ptr @computed

declare i32 @personality(...)
declare preserve_mostcc noundef range(i32 0, 9) i32 @callee(ptr byval(%0) align 4 captures(none), ...) #0

define void @memory(ptr %p, i32 %0, <2 x ptr> %pointers) align 16 {
  %2 = alloca inalloca i32, i32 %0, align 8
  %a = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !range !0
  store atomic i32 %a, ptr %p seq_cst, align 4
  %b = cmpxchg weak ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  %c = atomicrmw volatile fmax ptr %p, float 1.5 monotonic
  fence syncscope("singlethread") release
  %d = getelementptr nusw i8, <2 x ptr> %pointers, <2 x i32> <i32 1, i32 poison>
  %e = va_arg ptr %p, i32
  %"f g" = icmp samesign ult i32 %e, 3
  %h = freeze i1 %"f g"
  %i = fneg nnan contract float %c
  %j = call float @llvm.fabs.f32(float %i) [ "tag"(i32 1, ptr %p) ]
  call void asm sideeffect "nop", ""()
  indirectbr ptr blockaddress(@memory, %end), [label %end]
end:
  callbr void asm "", "!i"() to label %last [label %last]
last:
  unreachable
}

define void @exceptions(ptr %p) personality ptr @personality {
  %r = invoke preserve_mostcc i32 (ptr, ...) @callee(ptr byval(%0) %p, i32 7) to label %fine unwind label %pad
fine:
  ret void
pad:
  %l = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @0]
  resume { ptr, i32 } %l
}

define void @funclets() personality ptr @personality {
  invoke void @funclets() to label %done unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %c = catchpad within %s [ptr null, i32 0]
  catchret from %c to label %done
cleanup:
  %k = cleanuppad within none []
  cleanupret from %k unwind to caller
done:
  ret void
}

define void @described(i32 %x) !dbg !4 {
    #dbg_value(!DIArgList(i32 %x, i32 1), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !7)
  ret void, !dbg !7
}

attributes #0 = { nounwind alignstack=8 memory(argmem: read) "key"="value" "flag" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!1}
!0 = !{i32 0, i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, emissionKind: FullDebug)
!3 = !DIFile(filename: "rare, (c)", directory: "")
!4 = distinct !DISubprogram(name: "described", file: !3, type: !5, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DISubroutineType(types: !{null})
!6 = !DILocalVariable(name: "x", scope: !4)
!7 = !DILocation(line: 1, column: 2, scope: !4)
