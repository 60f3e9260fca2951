class Op<string name, int size = 4, int bytes = !mul(size, 2), list<int> extra = []> {
  string Name = name;
  int Size = size;
  int Bytes = bytes;
  list<int> Extra = extra;
}
def Defaults : Op<"a">;
def Positional : Op<"b", 1, 3>;
def Named : Op<"c", extra = [1], size = 8>;
def AllNamed : Op<bytes = 0, name = "d">;
def ExplicitUnset : Op<?>;

class Forwarding<int n> : Op<"e", bytes = n> { Op Inner = Op<size = n, name = "f">; }
def Forwarded : Forwarding<5>;

multiclass Pair<int low = 0, int high = !add(low, 1)> { def _op : Op<NAME, low, high>; }
defm P : Pair;
defm Q : Pair<high = 7>;
