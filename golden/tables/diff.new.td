include "SearchableTable.td"

class Unit<bits<8> value> { bits<8> Value = value; }
def Units : GenericEnum { let FilterClass = "Unit"; let ValueField = "Value"; }
def ALU : Unit<1>;
def FPU : Unit<4>;
def MMU : Unit<8>;

class Op<string name, bits<8> opcode, Unit unit> {
  string Name = name;
  bits<8> Opcode = opcode;
  Unit RunsOn = unit;
}
def : Op<"load", 10, MMU>;
def : Op<"mov", 3, ALU>;
def : Op<"dup", 3, ALU>;
def : Op<"mul", 2, FPU>;
def : Op<"add", 1, ALU>;

def Ops : GenericTable {
  let FilterClass = "Op";
  let Fields = ["Name", "Opcode", "RunsOn"];
  string TypeOf_RunsOn = "Units";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "lookupOp";
}
def lookupOpByName : SearchIndex { let Table = Ops; let Key = ["Name"]; }
def Names : GenericTable { let FilterClass = "Op"; let Fields = ["Name"]; }
