include "support/Table.td"

def llvm_anyint_ty : LLVMType;
def llvm_anyfloat_ty : LLVMType;
def llvm_float_ty : LLVMType;
def int_dx_of_integer : Intrinsic<[llvm_anyint_ty], [llvm_anyint_ty]>;
def int_dx_no_result : Intrinsic<[], [llvm_anyfloat_ty]>;
def int_dx_of_float : Intrinsic<[llvm_float_ty], [llvm_float_ty]>;

def Cos : Math<12> { let intrinsics = [IntrinSelect<int_dx_of_integer>]; }
def Sin : Math<13> { let intrinsics = [IntrinSelect<int_dx_no_result>]; }
// One overload that fits is enough.
def Tan : Math<14> { let intrinsics = [IntrinSelect<int_dx_of_float>]; }
