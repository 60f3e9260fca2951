include "support/Table.td"

// The table names no operands, so DXIL's enums are used.
def WaveActiveOp : Plain<119, waveActiveOp, [OverloadTy, Int8Ty, Int8Ty], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
  let stages = [Stages<DXIL1_0, [compute]>];
  let intrinsics = [IntrinSelect<int_pow, [IntrinArgIndex<0>, IntrinArgI8<4>, IntrinArgI8<1>]>];
}
def Barrier : Plain<80, barrier, [Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_sync, [IntrinArgI32<24>]>];
}
