include "support/Table.td"

def Barrier : Plain<80, barrier, [Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_sync, [IntrinArgI8<9>]>];
}
def Sin : Math<13> { let intrinsics = [IntrinSelect<int_sin, [IntrinArgI32<0>]>]; }
