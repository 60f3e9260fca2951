class Inst { int Cost = 1; string Asm = ""; bits<8> Flags = 0; }

let Cost = 2 in def Single : Inst;
let Cost = 2, Asm = "outer" in {
  def Outer : Inst;
  let Cost = 3 in def Inner : Inst;
  def BodyWins : Inst { let Cost = 4; }
  class Costly : Inst;
}
def ThroughClass : Costly;

let Flags<3...0> = 0xF, Flags<7> = 1 in def Ranges : Inst;

multiclass Pair<int cost> {
  let Cost = cost in def _a : Inst;
  def _b : Inst { let Asm = "body"; }
}
// Around a `defm`, a `let` comes after the bodies of the defs.
let Asm = "defm" in defm P : Pair<5>;
