// golden txt: diff -I ../../defs %s diff.new.td
include "SearchableTable.td"

class Unit<bits<8> value> { bits<8> Value = value; }
def Units : GenericEnum { let FilterClass = "Unit"; let ValueField = "Value"; }
def ALU : Unit<1>;
def FPU : Unit<2>;

class Op<string name, bits<8> opcode, Unit unit> {
  string Name = name;
  bits<8> Opcode = opcode;
  Unit RunsOn = unit;
}
def : Op<"add", 1, ALU>;
def : Op<"mul", 2, ALU>;
def : Op<"mov", 3, ALU>;
def : Op<"copy", 3, ALU>;
def : Op<"halt", 9, ALU>;

def Ops : GenericTable {
  let FilterClass = "Op";
  let Fields = ["Name", "Opcode", "RunsOn"];
  string TypeOf_RunsOn = "Units";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "lookupOp";
}
