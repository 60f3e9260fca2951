// golden 23: -print-records --llvm-version 23 %s
// parity 22: -print-records %s
class Word<bit flag> {
  bits<1> Low;
  let Low{0} = !cond(flag: flag);
}
class Heir<bit flag> : Word<flag>;

multiclass Byte<bits<8> value> { def NAME { bit IsMinusOne = !eq(value, -1); } }
multiclass Full : Byte<-1>;
defm Converted : Full;

class Same<int n> { int Value = n; }
class First<int n> { int Value = !cond(n: 1, true: Same<n>.Value); }
def Lazy : First<1>;
