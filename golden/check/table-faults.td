// No fault of a table hides another, and none follows from another.
include "SearchableTable.td"

class Row { bits<8> Key = 1; string Text; }
def a : Row;
def b : Row;
def Lost : GenericEnum { let FilterClass = "Rwo"; }
def UsesLost : GenericTable { let FilterClass = "Row"; let Fields = ["Key"]; string TypeOf_Key = "Lost"; }
def Unset : GenericTable { let FilterClass = "Row"; let Fields = ["Key", "Text"]; }
def find : SearchIndex { let Table = Unset; let Key = ["Kye"]; }
