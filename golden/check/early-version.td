include "support/Table.td"

def isHelperLane : DXILOpClass;
def IsHelperLane : Plain<221, isHelperLane, [], OverloadTy> {
  let overloads = [Overloads<DXIL1_2, [Int1Ty]>];
}
