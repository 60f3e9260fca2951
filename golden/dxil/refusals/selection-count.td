include "support/Table.td"

def Sum : Plain<119, waveActiveOp, [FloatTy, Int8Ty, Int8Ty]> {
  let intrinsics = [IntrinSelect<int_sin, [IntrinArgIndex<0>, IntrinArgI8<0>]>];
}
