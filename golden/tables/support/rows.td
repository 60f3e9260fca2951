// A sound table and a sound enum, to which tests add faults.
include "SearchableTable.td"

class Row<bits<8> key, string text> { bits<8> Code = key; string Text = text; }
def first : Row<1, "first">;
def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Code", "Text"];
  let PrimaryKey = ["Code"];
  let PrimaryKeyName = "findRow";
}

class Level<int value> { int Value = value; }
def Middle : Level<7>;
def Levels : GenericEnum { let FilterClass = "Level"; let ValueField = "Value"; let UnderlyingType = "uint8_t"; }
