// parity tags: -gen-ctags %s
// golden txt: -print-detailed-records %s
defvar Width = 4;
class Later;
class Base<int n, code text = [{x}]> {
  int Number = n;
  string Text = text;
  field bits<4> Bits;
}
class Middle : Base<1> {
  let Number = 2;
}
class Later {
  int Number = 3;
}
class Bare<int unused = 0> { assert !eq(unused, 0), ""; }
defset list<Base> Both = {
  def Again : Middle, Later {
    int Number = 4;
    let Bits{1} = 1;
  }
}
multiclass Inner {
  let Text = "inner" in
  def _a : Base<5>;
}
multiclass Outer {
  defm _b : Inner;
}
let Number = 6 in
defm Made : Outer, Later;
def "" : Later;
def : Bare;
