def ops;
def old;
def new;

class Iterate<list<int> l, int n, dag d> {
  list<string> Foreach = !foreach(x, l, "r" # !add(x, n));
  list<int> Filter = !filter(x, l, !gt(x, n));
  int Foldl = !foldl(n, l, total, x, !add(total, x));
  list<list<int>> Nested = !foreach(x, l, !foreach(y, l, !mul(x, y)));
  // A known list is expanded at once, though its elements stay open.
  list<int> KnownList = !foreach(x, [1, 2], !add(x, n));
  dag OverDag = !foreach(x, d, !subst(old, new, x));
}
def Iterated : Iterate<[1, 2, 3], 1, (old old:$a, (ops old), ops)>;

defvar x = 100;
def Folded {
  list<int> Shadows = !foreach(x, [1, 2], !mul(x, x)) # [x];
  list<string> Filter = !filter(s, ["a", "", "b"], !size(s));
  list<int> Reverse = !foldl([]<int>, [1, 2, 3], done, n, [n] # done);
  string OverNothing = !foldl("start", []<int>, text, n, text # n);
}
