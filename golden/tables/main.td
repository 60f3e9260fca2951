// golden inc: -gen-searchable-tables --llvm-version 23 -I ../../defs %s
// parity 22.inc: -gen-searchable-tables -I ../../defs %s
include "SearchableTable.td"

class Unit;
def ALU : Unit;
def FPU : Unit;
def Units : GenericEnum { let FilterClass = "Unit"; let UnderlyingType = "uint8_t"; }

// Strings are offsets, which an index shares with the rows. Code stays as it is.
class Op<string name, bits<3> number> {
  string Name = name;
  bits<3> Number = number;
  code Run = [{ run }];
}
def : Op<"add", 1>;
def : Op<"MUL", 2>;
def : Op<"", 5>;
def Ops : GenericTable {
  let FilterClass = "Op";
  let Fields = ["Name", "Number", "Run"];
  let PrimaryKey = ["Number"];
  let PrimaryKeyName = "opByNumber";
  let PrimaryKeyEarlyOut = true;
}
def opByName : SearchIndex { let Table = Ops; let Key = ["Name"]; }

def Slots : GenericTable {
  let FilterClass = "Op";
  let Fields = ["Run", "Number"];
  let PrimaryKey = ["Number"];
  let PrimaryKeyName = "slotByNumber";
  bit DisallowSparseTable = false;
}
