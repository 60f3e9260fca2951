; LLVM 3.7's spelling, with the stage, the signatures and the resources in DXIL's metadata.
; It has no triple, so only its calls are checked.

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%Constants = type { float }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 3, i1 false)
  %2 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)
  %3 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 1)
  %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 1, i32 3, i1 false)
  br label %5

; <label>:5
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 0, i32 undef)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %6)
  ret void
}

!dx.shaderModel = !{!0}
!dx.resources = !{!1}
!dx.entryPoints = !{!4}

!0 = !{!"ps", i32 6, i32 0}
!1 = !{null, null, !2, null}
!2 = !{!3}
!3 = !{i32 0, %Constants* undef, !"", i32 0, i32 3, i32 1, i32 4, null}
!4 = !{void ()* @main, !"main", !5, !1, null}
!5 = !{!6, null, null}
!6 = !{!7}
!7 = !{i32 0, !"UV", i8 9, i8 0, !8, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!8 = !{i32 0}
