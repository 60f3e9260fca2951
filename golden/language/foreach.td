class Reg<int n> { int Number = n; }

foreach i = 0...1 in def Range # i : Reg<i>;
foreach i = 3-2 in def Down # i : Reg<i>;
foreach i = {0, 4...5} in def Pieces # i : Reg<i>;
foreach i = 7 in def Lone # i : Reg<i>;
foreach i = []<int> in def Never # i;
foreach reg = [Range0, Down3] in def Of # reg : Reg<reg.Number>;

foreach row = [1, 2] in {
  defvar base = !mul(row, 10);
  foreach column = !range(row) in def Cell # row # column : Reg<!add(base, column)>;
}

// The list is not known until the `defm`.
multiclass Bank<list<int> numbers> {
  foreach n = numbers in def _ # n : Reg<n>;
}
foreach bank = ["A", "B"] in defm bank : Bank<!range(!size(bank), 3)>;
