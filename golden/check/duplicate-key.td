include "SearchableTable.td"

class Row<string name, bits<8> code_> { string Name = name; bits<8> Code = code_; }
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Name", "Code"];
  let PrimaryKey = ["Code"];
  let PrimaryKeyName = "findByCode";
}
def findByName : SearchIndex { let Table = Rows; let Key = ["Name"]; }

def : Row<"mul", 1>;
def : Row<"MUL", 2>;
def : Row<"div", 3>;
def : Row<"rem", 3>;

// No findings: rows with no name, and aliases.
def : Row<"", 4>;
def : Row<"", 5>;
def : Row<"FastEXT", 6>;
def : Row<"FastKHR", 6>;

// Nor a table that repeats its keys on purpose.
class Need<bits<8> user, bits<8> needed> { bits<8> User = user; bits<8> Needed = needed; }
foreach user = [1, 3, 5] in
  foreach needed = [1, 2] in
    def : Need<user, needed>;
def Needs : GenericTable {
  let FilterClass = "Need";
  let Fields = ["User", "Needed"];
  let PrimaryKey = ["User"];
  let PrimaryKeyName = "firstNeed";
}
