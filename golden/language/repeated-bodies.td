// parity records: -print-records %s
// parity json: -dump-json %s

// Many records substitute the same values in the body of a loop, and later ones reuse the result.

class Cell<int row, int column> { int Sum = !add(row, column); }

// The inner call waits for both loop variables, however often its body has been met.
class Grid<list<int> rows, int step> {
  int Step = step;
  list<int> Offsets = [0, step];
  list<list<int>> Sums = !foreach(r, rows,
      !foreach(c, [1, 2], Cell<!add(Offsets[!and(r, 1)], Step), !mul(c, r)>.Sum));
}
foreach i = 0...5 in
  def Grid#i : Grid<[i, 7], !and(i, 1)>;

// One body, in which a name is a field here and the variable of a loop there.
class Named<int n> {
  int x = n;
  list<int> AsField = !foreach(y, [1, 2], !add(!mul(!add(x, 1), 2), y));
}
class Looped<int n> {
  int y = n;
  list<int> AsVariable = !foreach(x, [1, 2], !add(!mul(!add(x, 1), 2), y));
}
foreach i = 0...3 in {
  def Named#i : Named<1>;
  def Looped#i : Looped<1>;
}

// A bit that names an unset field stays a reference to it.
class Encoded<bit isWide> {
  bits<2> Operand = {1, ?};
  bit IsWide = isWide;
  bits<4> Inst = {Operand, !if(!not(!not(IsWide)), 1, 0), 0};
}
foreach i = 0...3 in
  def Encoded#i : Encoded<1>;

// A look-up by name answers for each def anew.
class Finds {
  int Width = 2;
  list<bit> Found = !foreach(n, [1, 2], !not(!not(!exists<Finds>("Finds" # !mul(n, Width)))));
}
foreach i = 0...5 in
  def Finds#i : Finds;
