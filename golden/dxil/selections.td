include "support/Table.td"

def IntrinArgSelect_I16 : IntrinArgSelectType;

def Swapped : Plain<1, binary, [FloatTy, FloatTy]> {
  let intrinsics = [IntrinSelect<int_pow, [IntrinArgIndex<1>, IntrinArgIndex<0>]>,
                    IntrinSelect<int_dx_undeclared_parameters,
                                 [IntrinArgIndex<7>, IntrinArgIndex<7>]>];
}

def Extremes : Plain<2, barrier, [Int8Ty, Int8Ty, Int16Ty, Int32Ty, Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_sync, [
    IntrinArgI8<-128>, IntrinArgI8<255>, IntrinArgSelect<IntrinArgSelect_I16, 300>,
    IntrinArgI32<-2147483648>, IntrinArgI32<0xffffffff>]>];
}

def ConstantOverload : Plain<3, threadId, [OverloadTy], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
  let intrinsics = [IntrinSelect<int_sin, [IntrinArgI32<0>]>];
}
