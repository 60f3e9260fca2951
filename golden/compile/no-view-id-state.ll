; With no state of its own, every output is taken to depend on every input and on the view ID.
target triple = "dxil-ms-dx"

define void @main() {
  %view = call i32 @dx.op.viewID.i32(i32 138)
  call void @dx.op.storeOutput.i32(i32 5, i32 0, i32 %view, i8 0, i32 %view)
  ret void
}

declare i32 @dx.op.viewID.i32(i32) nounwind readnone
declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) nounwind

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 1}
!1 = !{!"vs", i32 6, i32 1}
!2 = !{void ()* @main, !"main", !{!{!3}, !{!4}, null}, null, null}
!3 = !{i32 0, !"IN", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 2, i32 0, i8 0, null}
!4 = !{i32 0, !"OUT", i8 5, i8 0, !{i32 0, i32 1}, i8 1, i32 2, i8 1, i32 0, i8 0, null}
