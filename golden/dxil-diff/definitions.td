// Operands, rules, enums and patterns: the other side is this file with NEW defined.
include "support/Table.td"
include "dxil/Pattern.td"
class DXILTest;
def is_literal : DXILTest;
def is_between : DXILTest;

def Mode : DXILEnum<"How to round.">;
let Enum = Mode in {
  def Mode_Up : DXILEnumValue<0, "Upwards.">;
#ifndef NEW
  def Mode_Down : DXILEnumValue<1, "Downwards.">;
#else
  def Mode_Down : DXILEnumValue<2, "Towards minus infinity.">;
#endif
}

#ifndef NEW
def in_mode : DXILOperand<Int8Ty, "mode", "How.", [DXILRule<"Mode", (is_literal $this)>]>;
def : Expand<(int_pow $x, $y), (fmul $x, $y)>;
def : Expand<(int_pow $x, $y), (fadd $x, $y)> { let elements = [HalfTy]; }
#else
def in_mode : DXILOperand<Int8Ty, "rounding", "How.",
                          [DXILRule<"Mode", (is_between $this, 0, 2)>], Mode>;
def : Expand<(int_pow $x, $y), (fadd $x, $y)> { let elements = [HalfTy]; }
def : Expand<(int_pow $x, $y), (fmul $x, $y)>;
def : Expand<(int_cos $x), (fsub 1, $x)>;
#endif

def Round : Plain<26, binary, [FloatTy, Int8Ty], FloatTy> {
  let operands = [DXILOperand<FloatTy, "value", "What.">, in_mode];
}
