include "support/Table.td"

def Barrier : Plain<80, barrier, [Int8Ty, Int8Ty, Int32Ty]> {
  let intrinsics = [
    IntrinSelect<int_dx_sync, [IntrinArgI8<256>, IntrinArgI8<-129>, IntrinArgI32<0x100000000>]>
  ];
}
