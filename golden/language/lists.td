// parity records: -print-records %s
// parity json: -dump-json %s

class Slices<list<string> names, int i, list<int> picks> {
  string Element = names[i];
  list<string> Singleton = names[i,];
  list<string> Range = names[1...3];
  list<string> Backwards = names[3-1];
  list<string> OpenRange = names[0...i];
  list<string> Mixed = names[0, i, 2...3, picks];
}
def Sliced : Slices<["a", "b", "c", "d"], 1, [3, 3]>;

class Shape;
class Round : Shape;
def Disc : Round;
def Box : Shape;
defvar Grid = [[1, 2], []<int>, [3]];
def Literals {
  list<int> Empty = [];
  list<int> Typed = []<int>;
  list<int> TrailingComma = [1, 2,];
  list<int> WithUnset = [1, ?];
  list<Shape> CommonClass = [Disc, Box];
  list<list<int>> Nested = Grid;
  int Corner = Grid[2][0];
}
