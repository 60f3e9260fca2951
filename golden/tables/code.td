// golden inc: -gen-searchable-tables --llvm-version 23 -I ../../defs %s
// parity 22.inc: -gen-searchable-tables -I ../../defs %s
include "SearchableTable.td"

// On main, a `code` field is enough for a string table, and its index holds offsets.
class Row<code action> { code Action = action; }
def : Row<[{one}]>;
def : Row<[{two}]>;
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Action"];
  string TypeOf_Action = "code";
}
def findByAction : SearchIndex { let Table = Rows; let Key = ["Action"]; }
