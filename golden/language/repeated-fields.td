// Records that agree in the arguments of one field, and differ in those of another.
class Id<int n> { int Value = n; }

class Mixed<int a, int b, string name, int c = !add(a, b)> {
  int OfFirst = !mul(!add(!shl(a, 1), 1), 3);
  int OfDefault = !mul(!add(!shl(c, 1), 1), 3);
  int WithField = !add(!mul(!add(a, 1), OfDefault), 1);
  int WithCall = !add(Id<!add(b, 10)>.Value, 1);
  string Found = !if(!exists<Id>(name # "_id"), "found", "missing") # "!";
}

foreach a = [1, 2] in
  foreach b = [1, 2, 1] in
    def : Mixed<a, b, "late">;
def late_id : Id<0>;
def After : Mixed<1, 1, "late">;

multiclass Pair<int a, int b> {
  def First { int Value = !mul(!add(!shl(a, 1), 1), 3); }
  def Both { int Value = !mul(!add(!shl(a, 1), b), 3); string Name = !toupper(NAME # "x" # a); }
}
foreach b = 1...4 in
  defm P#b : Pair<7, b>;

def Calls {
  list<int> Values = !foreach(b, [1, 2, 3, 4], Mixed<5, b, "late">.WithField);
}
