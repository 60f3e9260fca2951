%dx.types.fouri32 = type { i32, i32, i32, i32 }

; Only taken apart or changed, so its uses are retyped.
define i32 @retyped(i1 %bit) {
  %mask.op = call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116, i1 %bit)
  %mask.op.elem0 = extractvalue %dx.types.fouri32 %mask.op, 0
  %mask.op.elem1 = extractvalue %dx.types.fouri32 %mask.op, 1
  %mask.op.elem2 = extractvalue %dx.types.fouri32 %mask.op, 2
  %mask.op.elem3 = extractvalue %dx.types.fouri32 %mask.op, 3
  %mask.upto0 = insertvalue { i32, i32, i32, i32 } poison, i32 %mask.op.elem0, 0
  %mask.upto1 = insertvalue { i32, i32, i32, i32 } %mask.upto0, i32 %mask.op.elem1, 1
  %mask.upto2 = insertvalue { i32, i32, i32, i32 } %mask.upto1, i32 %mask.op.elem2, 2
  %mask = insertvalue { i32, i32, i32, i32 } %mask.upto2, i32 %mask.op.elem3, 3
  %low = extractvalue %dx.types.fouri32 %mask.op, 0
  %changed = insertvalue { i32, i32, i32, i32 } %mask, i32 %low, 3
  %high = extractvalue { i32, i32, i32, i32 } %changed, 3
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
  ret { i32, i32, i32, i32 } %1
}

declare %dx.types.fouri32 @dx.op.waveActiveBallot(i32, i1) #0

attributes #0 = { nounwind }
