// Operations that share `dx.op.unary`, but not their attributes, or not even their signature.
include "dxil/Schema.td"
include "dxil/Op.td"

def unary : DXILOpClass;
foreach name = ["pure", "reads", "binary"] in
  def int_#name : Intrinsic;

let marked = [ReadNone] in
def Pure : Op<1, unary, "">, Takes<[OverloadTy], OverloadTy, Floats>, From<int_pure>;
let marked = [ReadOnly] in
def Reads : Op<2, unary, "">, Takes<[OverloadTy], OverloadTy, Floats>, From<int_reads>;
def Binary : Op<3, unary, "">, Takes<[OverloadTy, Int32Ty], OverloadTy, Floats>, From<int_binary>;
