// parity records: -print-records %s
// golden warning: -null-backend %s

// An unnamed `defm` takes its number once, so each round gives the same names. The first def stays.
multiclass Sized<int size> { def _load { int Size = size; } }
foreach size = [1, 2] in
  defm : Sized<size>;
