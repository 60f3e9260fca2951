// rejects primary.err: -gen-searchable-tables -I ../../defs -DPRIMARY %s
// rejects range.err: -gen-searchable-tables -I ../../defs -DRANGE %s
// rejects index.err: -gen-searchable-tables -I ../../defs -DINDEX %s
// golden sparse.err: -gen-searchable-tables -I ../../defs --llvm-version 23 %s
// parity inc: -gen-searchable-tables -I ../../defs %s
include "SearchableTable.td"

class Row { bits<4> Key = 1; }
def Only : Row;
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Key"];
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "find";
  // LLVM 22 does not read this one.
  bit DisallowSparseTable = ?;
#ifdef PRIMARY
  let PrimaryKeyEarlyOut = ?;
#endif
#ifdef RANGE
  let PrimaryKeyReturnRange = ?;
#endif
}
#ifdef INDEX
def findAgain : SearchIndex { let Table = Rows; let Key = ["Key"]; let EarlyOut = ?; }
#endif
