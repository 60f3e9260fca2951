include "support/Table.td"
include "dxil/Pattern.td"
class DXILTest;
def is_literal : DXILTest;

foreach name = ["dx_odd", "dx_stray", "dx_mixed", "dx_endless"] in
  def int_#name : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;

let elements = [FloatTy] in {
  def : Expand<(int_dx_odd $x), (unary $x)>;
  def : Expand<(int_dx_stray $x), (fadd $x, $y)>;
  def : Expand<(int_dx_mixed $x), (add $x, $x)>;
  def : Expand<(int_dx_endless $x), (int_dx_endless (fadd $x, 1))>;
}

def Sin : Math<13> {
  let operands = [DXILOperand<OverloadTy, "value", "An angle.">];
  let call_rules = [DXILRule<"Own.Literal", (is_literal $angle)>];
}
