class Reg<string name, int cost> { string Name = name; int Cost = cost; }
def A : Reg<"z", 2>;
def B : Reg<"y", 1>;
def C : Reg<"x", 2>;

class Sorted<list<Reg> regs> {
  list<Reg> ByName = !sort(r, regs, r.Name);
  // Equal keys keep their order.
  list<Reg> ByCost = !sort(r, regs, r.Cost);
}
def Later : Sorted<[C, A, B]>;

def Folded {
  list<int> Descending = !sort(n, [1, 10, -2], !sub(0, n));
  list<string> ByBytes = !sort(s, ["b", "B", "a10", "a9"], s);
  list<int> Empty = !sort(n, []<int>, n);
}
