; Every element and resource but `UV` and `Maps` breaks one rule.
target triple = "dxil-ms-dx"

%Texel = type { <4 x float> }

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{!3, !4, null}, !{!5, !6, null, null}, null}
!3 = !{!10, !11, !12, !13, !14, !15}
!4 = !{!20}
!5 = !{!30, !31, !32}
!6 = !{!40}

!10 = !{i32 0, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!11 = !{i32 1, !"UV", i8 9, i8 0, !{i32 1}, i8 2, i32 1, i8 2, i32 0, i8 1, null}
!12 = !{i32 2, !"uv", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 1, i8 0, null}
!13 = !{i32 3, !"ID", i8 5, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 2, i8 0, null}
!14 = !{i32 4, !"SV_VertexID", i8 5, i8 1, !{i32 0}, i8 1, i32 1, i8 1, i32 3, i8 0, null}
!15 = !{i32 5, !"FLAT", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 1, i8 3, null}
!20 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 1}, i8 0, i32 1, i8 4, i32 0, i8 0, null}

!30 = !{i32 0, [4 x %Texel]* undef, !"Maps", i32 0, i32 0, i32 4, i32 2, i32 0, !{i32 0, i32 9}}
!31 = !{i32 1, %Texel* undef, !"Sky", i32 0, i32 3, i32 1, i32 5, i32 0, !{i32 0, i32 9}}
!32 = !{i32 2, %Texel* undef, !"", i32 1, i32 0, i32 1, i32 12, i32 0, !{i32 1, i32 6}}
!40 = !{i32 0, %Texel* undef, !"Faces", i32 0, i32 0, i32 1, i32 5, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
