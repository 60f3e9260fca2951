include "support/Table.td"

def Cos : Math<12> { let intrinsics = [IntrinSelect<int_sin>]; }

// An unsigned sum, marked as signed.
def int_dx_wave_reduce_usum : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def WaveActiveOp : Plain<119, waveActiveOp, [OverloadTy, Int8Ty, Int8Ty], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
  let stages = [Stages<DXIL1_0, [compute]>];
  let intrinsics = [
    IntrinSelect<int_dx_wave_reduce_usum, [IntrinArgIndex<0>, IntrinArgI8<0>, IntrinArgI8<0>]>
  ];
}

// Only a power of two is one operation, while `llvm.rint` is no more than a rounding.
def int_exp : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_rint : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def Exp2 : Math<21> { let intrinsics = [IntrinSelect<int_exp>]; }
def Round : Math<26> { let intrinsics = [IntrinSelect<int_rint>]; }
