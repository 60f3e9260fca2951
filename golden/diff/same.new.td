// Comments, order and the numbers of anonymous records are all that differ.
class Cost<int cycles> { int Cycles = cycles; }
class Rule<string pattern, Cost cost> { Cost Price = cost; string Pattern = pattern; }
def Load : Rule<"l" # "d", Cost<!add(2, 2)>> { int B = 2; int A = 1; }
multiclass Both<string pattern> {
  def _ri : Rule<pattern # " r, i", Cost<2>>;
  def _rr : Rule<pattern # " r, r", Cost<1>>;
}
defm : Both<"sub">;
defm : Both<"add">;
def : Rule<"nop", Cost<0>>;
