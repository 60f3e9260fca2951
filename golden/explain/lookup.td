// golden intrinsic: explain -I ../../defs %s llvm.gpu.lane.id.i32.Cost
// golden no-intrinsic: explain -I ../../defs %s llvm.gpu.lane.idd
// golden key: explain -I ../../defs %s MUL
// golden scoped: explain -I ../../defs %s Rows[0x2].Name
// golden fields: explain -I ../../defs %s 'Name=mul, Code=1'
include "SearchableTable.td"

class Intrinsic { string LLVMName = ""; int Cost = 1; }
def int_gpu_lane_id : Intrinsic;

class Row<string name, bits<8> code_> { string Name = name; bits<8> Code = code_; }
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Name", "Code"];
  let PrimaryKey = ["Code"];
  let PrimaryKeyName = "findByCode";
}
def findByName : SearchIndex { let Table = Rows; let Key = ["Name"]; }
def : Row<"mul", 1>;
def : Row<"div", 2>;
