// golden inc: -gen-searchable-tables --llvm-version 23 -I ../../defs %s
// golden repeated.err: -gen-searchable-tables --llvm-version 23 -I ../../defs -DREPEATED %s
include "SearchableTable.td"

class Row<bits<2> key> { bits<2> Narrow = key; bits<13> Wide = !mul(key, 2); }
def A : Row<1>;
def B : Row<2>;
#ifdef REPEATED
def C : Row<2>;
#endif

class MaybeSparse<list<string> key> : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Narrow", "Wide"];
  let PrimaryKey = key;
  let PrimaryKeyName = "find" # NAME;
  bit DisallowSparseTable = false;
}

// These are sparse.
def Consecutive : MaybeSparse<["Narrow"]>;
def EarlyOut : MaybeSparse<["Narrow"]> { let PrimaryKeyEarlyOut = true; }

// These are not.
def Indexed : MaybeSparse<["Narrow"]>;
def findByWide : SearchIndex { let Table = Indexed; let Key = ["Wide"]; }
def Ranged : MaybeSparse<["Narrow"]> { let PrimaryKeyReturnRange = true; }
def TooWide : MaybeSparse<["Wide"]>;
def TwoFields : MaybeSparse<["Narrow", "Wide"]>;
