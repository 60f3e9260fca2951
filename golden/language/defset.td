class Reg { Reg Alias = ?; }
multiclass Pair { def _lo : Reg; def _hi : Reg; }

defset list<Reg> All = {
  def Z : Reg;
  defset list<Reg> Inner = {
    foreach i = [2, 1] in def R # i : Reg;
    defm P : Pair;
  }
  // The unnamed def is collected. The record that its field instantiates is not.
  def : Reg { let Alias = Reg<>; }
}
defset list<Reg> None = {}

def Sets { list<Reg> OfAll = All; list<Reg> OfInner = Inner; list<Reg> OfNone = None; }
