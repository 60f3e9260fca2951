// Names that the C++ of a table declares twice, or needs for itself.
include "SearchableTable.td"
class R<bits<8> k> { bits<8> K = k; bits<8> Key = k; bits<8> Index = k; bits<16> Wide = 0; }
def a : R<1>;
def b : R<5>;
class Keyed<list<string> key, string function> : GenericTable {
  let FilterClass = "R";
  let Fields = ["K", "Key", "Index", "Wide"];
  let PrimaryKey = key;
  let PrimaryKeyName = function;
}

def ByKey : Keyed<["Key"], "byKey">;
def Twice : Keyed<["K", "K"], "twice">;
def Table : Keyed<["K"], "inTable">;
def First : Keyed<["K"], "find">;
def Second : Keyed<["K"], "find">;
def R : Keyed<["K"], "inR">;
def byIndex : SearchIndex { let Table = First; let Key = ["Index"]; }

// These compile: an overload, and names that only another kind of function has a local for.
def Overload : Keyed<["Wide"], "find">;
def Idx : Keyed<["Index"], "inIdx">;

// Enums may share a name, until one table needs both.
class Colour { string Name = "None"; }
class Shape { string Name = "None"; }
def NoColour : Colour;
def NoShape : Shape;
def Colours : GenericEnum { let FilterClass = "Colour"; let NameField = "Name"; }
def Shapes : GenericEnum { let FilterClass = "Shape"; let NameField = "Name"; }
class Thing { Colour C = NoColour; Shape S = NoShape; }
def thing : Thing;
def Things : GenericTable {
  let FilterClass = "Thing";
  let Fields = ["C", "S"];
  string TypeOf_C = "Colours";
  string TypeOf_S = "Shapes";
}
