// The project's schema, with few enough declarations to keep outputs short.

include "dxil/Schema.td"

foreach name = ["unary", "binary", "barrier", "waveActiveOp", "threadId"] in
  def ""#name : DXILOpClass;

def llvm_any_ty : LLVMType;
def int_sin : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_cos : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_pow : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_any_ty]>;
def int_dx_sync : Intrinsic<[], []>;
def int_dx_undeclared_parameters : Intrinsic;

class Plain<int opcode, DXILOpClass opClass, list<DXILOpParamType> parameters = [],
            DXILOpParamType returned = VoidTy> : DXILOp<opcode, opClass> {
  let arguments = parameters;
  let result = returned;
  let stages = [Stages<DXIL1_0, [all_stages]>];
}

class Math<int opcode> : Plain<opcode, unary, [OverloadTy], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [HalfTy, FloatTy]>];
  let attributes = [Attributes<DXIL1_0, [ReadNone]>];
}
