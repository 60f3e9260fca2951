// Pseudo-instructions come first. Intrinsics sort by target, then by their names in IR.
// parity inc: -gen-searchable-tables -I ../../defs %s
// golden rs: emit -I ../../defs %s --format rust=-
include "SearchableTable.td"
include "support/target.td"

def ADD10 : Instruction;
def ADD9 : Instruction;
def SPILL : Instruction { let isPseudo = true; }

def int_zero : Intrinsic<[]>;
def int_renamed : Intrinsic<[], [], "llvm.aaa">;
let TargetPrefix = "gpu" in def int_gpu_add : Intrinsic<[]>;

class Selection<Instruction opcode, Intrinsic intrinsic> {
  Instruction Opcode = opcode;
  Intrinsic Intr = intrinsic;
}
def : Selection<ADD9, int_gpu_add>;
def : Selection<ADD10, int_zero>;
def : Selection<SPILL, int_renamed>;

def Selections : GenericTable {
  let FilterClass = "Selection";
  let Fields = ["Opcode", "Intr"];
  let PrimaryKey = ["Opcode", "Intr"];
  let PrimaryKeyName = "lookupSelection";
  let PrimaryKeyEarlyOut = true;
}
def selectionByIntrinsic : SearchIndex { let Table = Selections; let Key = ["Intr"]; }
