include "SearchableTable.td"

class Group;
foreach name = ["Atomic", "Image", "Pipe", "Wave"] in
  def ""#name : Group;
def Groups : GenericEnum { let FilterClass = "Group"; }

class Builtin<string name, bits<8> opcode> { string Name = name; bits<8> Opcode = opcode; bit IsPure = 1; }
def Builtins : GenericTable { let FilterClass = "Builtin"; let Fields = ["Name", "Opcode", "IsPure"]; }
def findBuiltin : SearchIndex { let Table = Builtins; let Key = ["Name"]; }
def : Builtin<"imul", 2>;

class Cost<int cycles, bit isFused = false> { int Cycles = cycles; bit IsFused = isFused; }
class Op<int opcode, string text> { int Opcode = opcode; string Text = text; Cost Price = Cost<2, isFused = true>; }
class Pattern<string from, int width> { string From = from; int Width = width; int Size = 4; }
multiclass Patterns<string from> {
  foreach width = 1...12 in
    def : Pattern<from, width>;
}
