// Names and text that Rust does not take as they are.
// golden rs: emit -I ../../defs %s --format rust=-
include "SearchableTable.td"

class Word<string name, int value> { string Name = name; int Value = value; }
def w1 : Word<"Self", 0>;
def w2 : Word<"2D", 1>;
def w3 : Word<"read_only", -2>;
def w4 : Word<"ReadOnly", 3>;
def w5 : Word<"ReadOnly", 3>;
def w6 : Word<"ReadOnly", 4>;
def w7 : Word<"None", 0>;
def Option : GenericEnum { let FilterClass = "Word"; let NameField = "Name"; let ValueField = "Value"; }
def Small : GenericEnum { let FilterClass = "Word"; let UnderlyingType = "uint8_t"; }
class Unused;
def TRow : GenericEnum { let FilterClass = "Unused"; }

class Row<Word word, string text, int wide> {
  Word type = word;
  string row = text;
  bits<64> foo = wide;
  bit Foo = true;
}
def : Row<w3, "\"quoted\"\\\n*/", -1>;
def : Row<w7, "é", 1>;
def : Row<w5, "", 0>;

def T : GenericTable {
  let FilterClass = "Row";
  let Fields = ["type", "row", "foo", "Foo"];
  string TypeOf_type = "Option";
  let PrimaryKey = ["foo"];
  let PrimaryKeyName = "match";
  let PrimaryKeyReturnRange = true;
}
def search : SearchIndex { let Table = T; let Key = ["type", "row", "row"]; }
def Match : SearchIndex { let Table = T; let Key = []; }
def t : GenericTable { let FilterClass = "Row"; let Fields = []; }
