// Strings sort in upper case with their quotes, and 64 bits sort as a signed number.
include "SearchableTable.td"

class Word<string text, int number> {
  string Text = text;
  bits<64> Number = number;
}
def : Word<"a", 1>;
def : Word<"a b", -1>;
def : Word<"_", 0>;
def : Word<"B", 4>;
def : Word<"back\\slash", 5>;
def : Word<[{Code}], 6>;

let FilterClass = "Word" in {
  def ByText : GenericTable { let Fields = ["Text", "Number"]; }
  def ByNumber : GenericTable { let Fields = ["Number", "Text"]; }
  def AsCode : GenericTable { let Fields = ["Text"]; string TypeOf_Text = "code"; }
}
def lookupText : SearchIndex { let Table = ByNumber; let Key = ["Text"]; }
