// golden err: emit %s -I ../../defs --format inc=-
include "DXIL.td"

foreach name = ["unbound", "mixed", "wide", "result", "ping", "pong", "count", "untyped"] in
  def int_#name : Overloaded<1>;

def : Expand<(int_unbound $value), (fadd $value, $valeu)>;
def : Expand<(int_count $x, $y), (fadd $x, $y)>;

let elements = [FloatTy] in {
  def : Expand<(int_mixed $x), (add $x, 1)>;
  def : Expand<(int_result $x), (fcmp_olt $x, 0)>;
  def : Expand<(int_untyped $x), (fmul $x, (fadd 1, 2))>;
  def : Expand<(int_ping $x), (int_pong $x)>;
  def : Expand<(int_pong $x), (fadd (int_ping $x), 1)>;
}

let elements = Floats in
def : Expand<(int_wide $x), (int_sin $x)>;

def Misnamed : Op<400, unary, "Its rule names no operand.">,
               Signature<[in_value], OverloadTy, NarrowFloats>,
               Obeys<[DXILRule<"Own.Rule", (is_defined $valeu)>]>;
