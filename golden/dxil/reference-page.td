// golden md: emit -I ../../defs %s --format markdown=-
include "support/Table.td"

def Sin : Math<13> {
  let Doc = "A | B, <b>not bold</b>, `not code`, *not* [a](link),\nand one line.";
  let intrinsics = [IntrinSelect<int_sin>, IntrinSelect<int_pow, [IntrinArgIndex<1>]>];
  let overloads = [Overloads<DXIL1_2, [FloatTy]>, Overloads<DXIL1_4, [HalfTy, FloatTy]>];
  let stages = [Stages<DXIL1_2, [pixel, compute]>, Stages<DXIL1_6, [removed]>];
}

def _Sync_ : Plain<80, barrier, [Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_sync, [IntrinArgI32<9>]>];
}
