%dx.types.fouri32 = type { i32, i32, i32, i32 }

; Only taken apart or changed, so its uses are retyped.
define i32 @retyped(i1 %bit) {
  %mask = call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116, i1 %bit)
  %low = extractvalue %dx.types.fouri32 %mask, 0
  %changed = insertvalue %dx.types.fouri32 %mask, i32 %low, 3
  %high = extractvalue %dx.types.fouri32 %changed, 3
  ret i32 %high
}

; Returned, so it is copied into the function's own type.
define { i32, i32, i32, i32 } @returned(i1 %bit) {
  %.op = call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116, i1 %bit)
  %.op.elem0 = extractvalue %dx.types.fouri32 %.op, 0
  %.op.elem1 = extractvalue %dx.types.fouri32 %.op, 1
  %.op.elem2 = extractvalue %dx.types.fouri32 %.op, 2
  %.op.elem3 = extractvalue %dx.types.fouri32 %.op, 3
  %.upto0 = insertvalue { i32, i32, i32, i32 } poison, i32 %.op.elem0, 0
  %.upto1 = insertvalue { i32, i32, i32, i32 } %.upto0, i32 %.op.elem1, 1
  %.upto2 = insertvalue { i32, i32, i32, i32 } %.upto1, i32 %.op.elem2, 2
  %1 = insertvalue { i32, i32, i32, i32 } %.upto2, i32 %.op.elem3, 3
  %2 = extractvalue { i32, i32, i32, i32 } %1, 0
  ret { i32, i32, i32, i32 } %1
}

declare %dx.types.fouri32 @dx.op.waveActiveBallot(i32, i1) #0

attributes #0 = { nounwind }
