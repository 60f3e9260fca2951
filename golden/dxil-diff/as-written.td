include "support/Table.td"

def Sin : Math<13> {
  let intrinsics = [IntrinSelect<int_sin>, IntrinSelect<int_cos>];
  let stages = [Stages<DXIL1_2, [pixel, compute]>];
}
