; Only taken apart or changed, so its uses are retyped.
define i32 @retyped(i1 %bit) {
  %mask = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %bit)
  %low = extractvalue { i32, i32, i32, i32 } %mask, 0
  %changed = insertvalue { i32, i32, i32, i32 } %mask, i32 %low, 3
  %high = extractvalue { i32, i32, i32, i32 } %changed, 3
  ret i32 %high
}

; Returned, so it is copied into the function's own type.
define { i32, i32, i32, i32 } @returned(i1 %bit) {
  %1 = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %bit)
  %2 = extractvalue { i32, i32, i32, i32 } %1, 0
  ret { i32, i32, i32, i32 } %1
}
