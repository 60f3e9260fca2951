include "dxil/Schema.td"
def nothing : DXILOpClass;
def Nothing : DXILOp<400, nothing> {
  let result = VoidTy;
  let arguments = [VoidTy];
  let stages = [Stages<DXIL1_0, [all_stages]>];
}
