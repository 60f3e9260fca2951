// Entries are sorted by version, and the lists inside them stay as written.
include "support/Table.td"

def Next : Version<2, 0>;
def DXIL1_10 : Version<1, 10>;

def Load : Plain<1, unary, [], OverloadTy> {
  let overloads = [Overloads<DXIL1_10, [ResRetInt32Ty, ResRetHalfTy, ResRetInt32Ty]>,
                   Overloads<DXIL1_2, []>,
                   Overloads<DXIL1_9, [CBufRetDoubleTy, Int1Ty, Int8Ty]>];
  let stages = [Stages<Next, [removed]>, Stages<DXIL1_2, [pixel, compute]>,
                Stages<DXIL1_2, [all_stages, mesh]>];
  let attributes = [Attributes<DXIL1_9, [ReadOnly, NoDuplicate]>, Attributes<DXIL1_2, []>];
}
