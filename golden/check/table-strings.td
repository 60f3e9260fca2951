// Each layout has its own ways to break on a table with strings.
// golden txt: check -I ../../defs %s
// golden main.txt: check -I ../../defs --llvm-version 23 %s
include "SearchableTable.td"
class R<string s> { string S = s; }
def wide : R<"dir\\xface">;
def accent : R<"caf\\u00e9">;
class Rows : GenericTable { let FilterClass = "R"; let Fields = ["S"]; }
class Plain { string S = "plain"; }
def plain : Plain;

def Indexed : Rows;
def byS : SearchIndex { let Table = Indexed; let Key = ["S"]; }
def Qualified : Rows { let FilterClass = "Plain"; let CppTypeName = "ns::R"; }
def SameRows : Rows { let FilterClass = "Plain"; let CppTypeName = "R"; }
