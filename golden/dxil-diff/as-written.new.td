include "support/Table.td"

def Sin : Math<13> {
  let intrinsics = [IntrinSelect<int_cos>, IntrinSelect<int_sin>];
  let overloads = [Overloads<DXIL1_2, [FloatTy, HalfTy]>];
  let stages = [Stages<DXIL1_2, [compute, pixel]>, Stages<DXIL1_5, [pixel, compute]>];
}
