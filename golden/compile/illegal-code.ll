; Nearly every instruction and global here breaks a rule.
target triple = "dxil-ms-dx"

@unused = internal global i32 0
@outside = external global i32
@grid = internal global [2 x [2 x float]] zeroinitializer
@shared = external addrspace(3) global [8192 x i64]

define void @main() "own" {
  %bytes = add i8 1, 2
  %vector = fadd <2 x float> zeroinitializer, zeroinitializer
  %lane = extractelement <2 x i32> <i32 1, i32 2>, i32 0
  %undefined = select i1 true, i32 undef, i32 1
  %by.zero = udiv i32 1, 0
  %narrow = bitcast i16 1 to half
  %read = load i32, i32* @outside, !own !0
  %past = getelementptr [2 x [2 x float]], [2 x [2 x float]]* @grid, i32 1, i32 0, i32 0
  %cell = getelementptr [8192 x i64], [8192 x i64] addrspace(3)* @shared, i32 0, i32 1
  %either = select i1 true, i64 addrspace(3)* %cell, i64 addrspace(3)* %cell
  %wide = bitcast i32* @outside to i64*
  %atomic = atomicrmw add i64 addrspace(3)* %cell, i64 1 seq_cst
  %size = call float @llvm.fabs.f32(float 1.0)
  call void @main()
  br label %forever

forever:
  br label %forever
}

define void @two_ways_in(i1 %c) {
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  br i1 %c, label %a, label %end
end:
  unreachable
}

declare float @llvm.fabs.f32(float)
declare i32 @dx.op.threadId.i32(i32, i32)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"cs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, !{i32 4, !3}}
!3 = !{i32 64, i32 32, i32 1}
