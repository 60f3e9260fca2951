assert !eq(!add(1, 1), 2), "checked at once";

// A class's assertions are checked when a def is finished, so a `let` can satisfy them.
class Aligned<int n> {
  int Bytes = n;
  assert !eq(!and(Bytes, 3), 0), "not aligned: " # Bytes;
}
class Unused : Aligned<1>;
def Fine : Aligned<8>;
def Repaired : Aligned<7> { let Bytes = 4; }

multiclass Positive<int n> {
  assert !gt(n, 0), "not positive";
  def NAME : Aligned<n>;
}
defm Four : Positive<4>;
foreach i = [1, 2] in assert i, "zero";
if false then assert false, "never reached";
