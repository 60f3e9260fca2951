// The classes that `check` reads of LLVM's SPIR-V target.
def outs;
def ins;
def ID;
class Instruction { string AsmString; dag OutOperandList = (outs); dag InOperandList = (ins); }
class Op<bits<16> opcode, string text, dag inputs = (ins)> : Instruction {
  string Namespace = "SPIRV";
  bits<16> Inst = opcode;
  let AsmString = text;
  let InOperandList = inputs;
}

// Right: one instruction for two types, its earlier name, and a name that the grammar lacks.
def OpIAddS : Op<128, "OpIAdd">;
def OpIAddV : Op<128, "OpIAdd">;
def OpSDot : Op<4450, "OpSDot">;
def OpSDotKHR : Op<4450, "OpSDotKHR">;
def OpFutureEXT : Op<60000, "OpFutureEXT">;

def OpFAdd : Op<60001, "OpFAdd">;
def OpISub : Op<128, "OpISub">;
def OpLaterEXT : Op<60000, "OpLaterEXT">;
def OpKill : Op<252, "OpKill ${scpe} $$ $scope", (ins ID:$scope)>;

class OperandCategory;
def CapabilityOperand : OperandCategory;
def ImageOperandOperand : OperandCategory;
class SymbolicOperand<OperandCategory category, bits<32> value, string mnemonic> {
  OperandCategory Category = category;
  bits<32> Value = value;
  string Mnemonic = mnemonic;
}
multiclass Named<OperandCategory category, bits<32> value> {
  def : SymbolicOperand<category, value, NAME>;
}
defm Shader : Named<CapabilityOperand, 1>;
defm Future : Named<CapabilityOperand, 2>;
defm Kernel : Named<CapabilityOperand, 7>;
defm ConstOffset : Named<ImageOperandOperand, 0x10>;
