include "support/Table.td"

def int_dx_pair : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_any_ty]>;

def Sin : Math<13> { let intrinsics = [IntrinSelect<int_dx_pair>]; }
