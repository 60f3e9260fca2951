// What changes beside the operations: the other side is this file with NEW defined.
// golden txt: diff -I ../dxil -I ../../defs %s %n.new.td
// golden foreign.txt: diff -I ../dxil -I ../../defs %s %n.new.td --record int_x86*
// golden field.txt: diff -I ../dxil -I ../../defs %s %n.new.td --field OpClass
include "support/Table.td"
include "SearchableTable.td"

def llvm_float_ty : LLVMType;
def llvm_half_ty : LLVMType;
class Of<string target, list<LLVMType> parameters, list<string> properties = []>
    : Intrinsic<[llvm_any_ty], parameters> {
  string TargetPrefix = target;
  list<string> Traits = properties;
}
class Cost<bits<8> key, bits<8> cycles> { bits<8> Key = key; bits<8> Cycles = cycles; }
def Costs : GenericTable { let FilterClass = "Cost"; let Fields = ["Key", "Cycles"];
                           let PrimaryKey = ["Key"]; let PrimaryKeyName = "cost"; }

#ifndef NEW
def int_dx_tan : Of<"dx", [llvm_float_ty], ["NoMem"]>;
def int_x86_old : Of<"x86", []>;
def Limit { int Lanes = 64; }
def : Cost<1, 4>;
#else
def int_dx_tan : Of<"dx", [llvm_half_ty], ["ReadMem"]>;
def int_dx_new : Of<"dx", [llvm_half_ty]>;
def int_x86_new : Of<"x86", []>;
def int_arm_new : Of<"arm", []>;
def Limit { int Lanes = 128; }
def : Cost<1, 8>;
#endif

def Tan : Math<14> {
  let intrinsics = [IntrinSelect<int_dx_tan>];
#ifdef NEW
  let OpClass = binary;
  string Owner = "graphics";
#endif
}
