// SPIR-V's uniform group instructions, and the builtin functions that stand for them.
// The numbers are those of SPIR-V and its extension SPV_KHR_uniform_group_instructions.
//
//   tdrs emit defs/SPIRV.td
//   llvm-tblgen -gen-searchable-tables -I defs defs/SPIRV.td

include "SearchableTable.td"

class NumberedEnum : GenericEnum {
  let FilterClass = NAME;
  let ValueField = "Value";
}

class Numbered<bits<32> value> {
  bits<32> Value = value;
}

// What a module must declare before it may use an instruction.
class Capability<bits<32> value> : Numbered<value>;
def Capability : NumberedEnum;

def Groups : Capability<18>;
def GroupUniformArithmeticKHR : Capability<6400>;

// Which of a group's invocations go into each one's result.
class GroupOperation<bits<32> value, string spelling> : Numbered<value> {
  string Spelling = spelling;
}
def GroupOperation : NumberedEnum;

def Reduce : GroupOperation<0, "reduce">;
def InclusiveScan : GroupOperation<1, "scan_inclusive">;
def ExclusiveScan : GroupOperation<2, "scan_exclusive">;

class Op<bits<32> opcode, string builtin, Capability needs, bit logical> : Numbered<opcode> {
  Op Opcode = !cast<Op>(NAME);
  string Builtin = builtin;
  Capability Needs = needs;
  // Whether its operand and result are booleans.
  bit IsLogical = logical;
}
def Op : NumberedEnum;

def GroupInstructions : GenericTable {
  let FilterClass = "Op";
  let CppTypeName = "GroupInstruction";
  let Fields = ["Opcode", "Builtin", "Needs", "IsLogical"];
  string TypeOf_Opcode = "Op";
  string TypeOf_Needs = "Capability";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "lookupGroupInstruction";
}

def lookupGroupBuiltin : SearchIndex {
  let Table = GroupInstructions;
  let Key = ["Builtin"];
}

// An OpenCL C function, whose name fixes the group operation too.
class WorkGroupFunction<string stem, Op opcode, GroupOperation operation> {
  string Name = "work_group_" # operation.Spelling # "_" # stem;
  Op Opcode = opcode;
  GroupOperation Operation = operation;
}

def WorkGroupFunctions : GenericTable {
  let FilterClass = "WorkGroupFunction";
  let Fields = ["Name", "Opcode", "Operation"];
  string TypeOf_Opcode = "Op";
  string TypeOf_Operation = "GroupOperation";
}

def lookupWorkGroupFunction : SearchIndex {
  let Table = WorkGroupFunctions;
  let Key = ["Name"];
}

def lookupWorkGroupFunctionByOpcode : SearchIndex {
  let Table = WorkGroupFunctions;
  let Key = ["Opcode", "Operation"];
}

// One instruction, and its three functions. `stem` ends their names, with a letter for the operand's
// type where instructions share a function.
multiclass GroupInstruction<bits<32> opcode, string stem, Capability needs, bit logical = false> {
  def Op#NAME : Op<opcode, "__spirv_" # NAME, needs, logical>;
  foreach operation = [Reduce, InclusiveScan, ExclusiveScan] in
    def NAME#operation : WorkGroupFunction<stem, !cast<Op>("Op" # NAME), operation>;
}

defm GroupIAdd : GroupInstruction<264, "addi", Groups>;
defm GroupFAdd : GroupInstruction<265, "addf", Groups>;
defm GroupFMin : GroupInstruction<266, "minf", Groups>;
defm GroupUMin : GroupInstruction<267, "minu", Groups>;
defm GroupSMin : GroupInstruction<268, "mins", Groups>;
defm GroupFMax : GroupInstruction<269, "maxf", Groups>;
defm GroupUMax : GroupInstruction<270, "maxu", Groups>;
defm GroupSMax : GroupInstruction<271, "maxs", Groups>;

defvar Uniform = GroupUniformArithmeticKHR;
defm GroupIMulKHR : GroupInstruction<6401, "muli", Uniform>;
defm GroupFMulKHR : GroupInstruction<6402, "mulf", Uniform>;
defm GroupBitwiseAndKHR : GroupInstruction<6403, "and", Uniform>;
defm GroupBitwiseOrKHR : GroupInstruction<6404, "or", Uniform>;
defm GroupBitwiseXorKHR : GroupInstruction<6405, "xor", Uniform>;
defm GroupLogicalAndKHR : GroupInstruction<6406, "logical_and", Uniform, logical = true>;
defm GroupLogicalOrKHR : GroupInstruction<6407, "logical_or", Uniform, logical = true>;
defm GroupLogicalXorKHR : GroupInstruction<6408, "logical_xor", Uniform, logical = true>;
