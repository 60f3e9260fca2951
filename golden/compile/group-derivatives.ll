; Derivatives in a thread group need validator 1.8, even in shader model 6.6.
; golden txt: compile %s --emit text
; golden older.txt: compile %s --emit text --triple dxil-pc-shadermodel6.5-compute
; golden pixel.txt: compile %s --emit text --triple dxil-pc-shadermodel6.6-pixel
; golden entry.txt: compile %s --emit text --entry other
target triple = "dxil-ms-dx"

define void @main() {
  %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
  ret void
}

declare float @dx.op.unary.f32(i32, float) nounwind readnone

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 6}
!1 = !{!"cs", i32 6, i32 6}
!2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 2, i32 2, i32 1}}}
