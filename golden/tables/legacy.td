// Each subclass that has one parent is a table, and an enum unless `EnumNameField` is unset.
// parity inc: -gen-searchable-tables -I ../../defs %s
// golden rs: emit -I ../../defs %s --format rust=-
include "SearchableTable.td"

class Hint<string name, bits<4> encoding> : SearchableTable {
  let SearchableFields = ["Name", "Encoding"];
  let EnumValueField = "Encoding";
  string Name = name;
  bits<4> Encoding = encoding;
  code Requires = [{ {} }];
}
class LateHint<string name> : Hint<name, 9> { let EnumNameField = ?; }
class Marker;
class TwoParents : Marker, Hint<"skipped", 3>;

def : Hint<"yield", 1>;
def : Hint<"wait", 3>;
def : LateHint<"sleep">;
def : TwoParents;
