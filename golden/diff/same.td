class Cost<int cycles> { int Cycles = cycles; }
class Rule<string pattern, Cost cost> { string Pattern = pattern; Cost Price = cost; }
multiclass Both<string pattern> {
  def _rr : Rule<pattern # " r, r", Cost<1>>;
  def _ri : Rule<pattern # " r, i", Cost<2>>;
}
def : Rule<"nop", Cost<0>>;
defm : Both<"add">;
defm : Both<"sub">;
def Load : Rule<"ld", Cost<4>> { int A = 1; int B = 2; }
