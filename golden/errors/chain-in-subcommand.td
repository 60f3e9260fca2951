// golden err: emit %s --format records=-
class Ratio<int n> { int Value = !div(8, n); }
multiclass Scaled<int n> { def _half { int Value = Ratio<!sub(n, 2)>.Value; } }
foreach n = [4, 2] in
  defm S # n : Scaled<n>;
