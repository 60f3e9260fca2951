; golden txt: compile %s --emit text
; golden check.txt: check %s
target triple = "dxil-ms-dx"

define void @main() {
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.5)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 0.5)
  %odd = add i26 1, 2
  ret void
}

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) nounwind

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"vs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{null, !{!3}, null}, null, null}
!3 = !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
