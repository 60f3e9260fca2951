target triple = "dxil-pc-shadermodel6.5-compute"

%dx.types.i32c = type { i32, i1 }

define i32 @carries(i32 %x) {
  %s.i0 = call %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32 44, i32 -1, i32 3)
  %s.i1 = call %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32 44, i32 5, i32 4)
  %c0 = extractvalue %dx.types.i32c %s.i0, 1
  %r = select i1 %c0, i32 %x, i32 0
  ret i32 %r
}

declare %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32, i32, i32) #0

attributes #0 = { nounwind memory(none) }
