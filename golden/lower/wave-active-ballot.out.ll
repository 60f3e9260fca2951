target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%dx.types.fouri32 = type { i32, i32, i32, i32 }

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

define { i32, i32, i32, i32 } @returned(i1 %bit) {
  %1 = call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116, i1 %bit)
  %2 = extractvalue %dx.types.fouri32 %1, 0
  %3 = extractvalue %dx.types.fouri32 %1, 1
  %4 = extractvalue %dx.types.fouri32 %1, 2
  %5 = extractvalue %dx.types.fouri32 %1, 3
  %6 = insertvalue { i32, i32, i32, i32 } poison, i32 %2, 0
  %7 = insertvalue { i32, i32, i32, i32 } %6, i32 %3, 1
  %8 = insertvalue { i32, i32, i32, i32 } %7, i32 %4, 2
  %9 = insertvalue { i32, i32, i32, i32 } %8, i32 %5, 3
  %10 = extractvalue %dx.types.fouri32 %1, 0
  ret { i32, i32, i32, i32 } %9
}

declare %dx.types.fouri32 @dx.op.waveActiveBallot(i32, i1) #0

attributes #0 = { nounwind }
