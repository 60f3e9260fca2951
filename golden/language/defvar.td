defvar x = "global";
defvar Sizes = !foreach(n, [1, 2], !mul(n, 8));

class Argument<string x> { string Seen = x; }
class Body<int n> {
  string Before = x;
  defvar x = !add(n, 1);
  int After = x;
}
def A : Argument<"argument">;
def B : Body<1> { string Outside = x; list<int> Global = Sizes; }
def C { int x = 3; int FieldWins = x; }

foreach x = ["loop"] in {
  def D : Argument<x>;
  if true then { defvar x = "if"; def E : Argument<x>; }
}
multiclass Local<string s> { defvar x = s # "!"; def NAME : Argument<x>; }
defm F : Local<"multiclass">;
def G : Argument<x>;
