class Bitwise<int a, bits<4> b, int count> {
  int And = !and(a, b, 7);
  int Or = !or(a, b);
  int Xor = !xor(a, b);
  bit Not = !not(a);
  int Shl = !shl(a, count);
  int Sra = !sra(a, count);
  int Srl = !srl(a, count);
}
def Positive : Bitwise<12, 0b1010, 2>;
def Negative : Bitwise<-12, 0, 60>;

// A first operand that settles the result folds it on substitution, though the other is open.
class Logic<int a, int b> { int And = !and(a, b); int Or = !or(a, b); }
class ZeroFirst<int open> : Logic<0, open>;
class OnesFirst<int open> : Logic<-1, open>;
class ZeroSecond<int open> : Logic<open, 0>;

def Folded {
  list<int> Logic = [!and(6, 3), !or(6, 3), !xor(6, 3, 1), !not(0), !not(5)];
  list<int> Shifts = [!shl(1, 63), !sra(-8, 1), !srl(-1, 63)];
}
