include "support/Table.td"

def Sin : Math<13> { let intrinsics = [IntrinSelect<int_sin>]; }
def Barrier : Plain<80, barrier, [Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_sync, [IntrinArgI32<11>]>];
}
