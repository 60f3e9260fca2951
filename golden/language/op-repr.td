class Reg<int n> { int Number = n; }
def R1 : Reg<1>;

class Shown<list<int> l, Reg r> { string List = !repr(l); string Record = !repr(r); }
def Later : Shown<[1, 2], R1>;

def Folded {
  list<string> Values = [!repr(1), !repr("s"), !repr([{c}]), !repr(0b10), !repr(?), !repr((R1 1:$a))];
}
