// Types that the C++ of a table cannot have.
include "SearchableTable.td"
class Sign<int value> { int Value = value; }
def Minus : Sign<-1>;
def Plus : Sign<1>;
def Signs : GenericEnum { let FilterClass = "Sign"; let ValueField = "Value"; }
class R<bits<8> near, bits<8> far, Sign s> { bits<8> Near = near; bits<8> Far = far; Sign S = s; }
def a : R<1, 1, Minus>;
def b : R<2, 5, Plus>;
class Rows : GenericTable {
  let FilterClass = "R";
  let Fields = ["Near", "Far", "S"];
  string TypeOf_S = "Signs";
}
class Ranges<string key> : Rows {
  let PrimaryKey = [key];
  let PrimaryKeyName = "in" # NAME;
  let PrimaryKeyReturnRange = true;
}

def Searched : Ranges<"Far">;
def Direct : Ranges<"Near">;
def Early : Ranges<"Far"> { let PrimaryKeyEarlyOut = true; }
def Keyword : Rows { let CppTypeName = "class"; }
def byNothing : SearchIndex { let Table = Searched; let Key = []; }
def bySign : SearchIndex { let Table = Searched; let Key = ["S"]; }
