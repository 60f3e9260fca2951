%list = type { %list*, [2 x half] }

@head = internal global %list { %list* @head, [2 x half] [half 0xH3C00, half 0xH0000] }, align 4
@numbers = internal unnamed_addr constant [3 x double] [double 1.0, double -2.5, double 0x7FF0000000000000]
@shared = external addrspace(3) global [4 x i64], align 8

declare <2 x float> @lanes(<2 x float>, i8 signext) #0

define internal fastcc { i32, i1 } @pair(i32, i1 %flag) {
  %2 = insertvalue { i32, i1 } undef, i32 %0, 0
  %3 = insertvalue { i32, i1 } %2, i1 %flag, 1
  ret { i32, i1 } %3
}

define void @main(i32 %n) #1 {
entry:
  %local = alloca [4 x i32], align 4
  br label %later

earlier:
  %sum = add nuw nsw i32 %next, -2147483648
  %half = ashr exact i32 %sum, 1
  %made = tail call fastcc { i32, i1 } @pair(i32 %half, i1 true)
  %first = extractvalue { i32, i1 } %made, 0
  switch i32 %first, label %later [
    i32 -1, label %end
    i32 70000, label %never
  ], !hint !1

later:
  %count = phi i32 [ 0, %entry ], [ %sum, %earlier ]
  %element = getelementptr inbounds [4 x i32], [4 x i32]* %local, i32 0, i32 %count
  store volatile i32 %n, i32* %element, align 4
  %next = load i32, i32* %element, align 4
  %old = atomicrmw umax i64 addrspace(3)* getelementptr inbounds ([4 x i64], [4 x i64] addrspace(3)* @shared, i32 0, i32 1), i64 -9223372036854775808 seq_cst
  %both = cmpxchg i32* %element, i32 1, i32 2 seq_cst monotonic
  %float = sitofp i64 %old to float
  %vector = insertelement <2 x float> <float 1.0, float 2.0>, float %float, i32 0
  %turned = shufflevector <2 x float> %vector, <2 x float> undef, <2 x i32> <i32 1, i32 0>
  %given = call <2 x float> @lanes(<2 x float> %turned, i8 signext -1)
  %lane = extractelement <2 x float> %given, i32 %n
  %ratio = fdiv fast float %lane, 3.0
  %less = fcmp nnan ult float %ratio, 0.0
  %chosen = select i1 %less, i1 false, i1 %less
  br i1 %chosen, label %earlier, label %end

never:
  unreachable

end:
  ret void
}

attributes #0 = { nounwind readnone }
attributes #1 = { "key"="value" }

!named = !{!0}
!0 = !{void (i32)* @main, !"caf\C3\A9", null, !1}
!1 = distinct !{!1, i64 5}
