class Aligned<int bytes> {
  assert !eq(!and(bytes, 3), 0), bytes # " is not a multiple of 4";
}
class Load<int bytes> : Aligned<bytes>;
multiclass Loads<int bytes> { def _load : Load<bytes>; }
multiclass Memory<int bytes> { defm _global : Loads<bytes>; }
foreach bytes = [4, 6] in
  defm M # bytes : Memory<bytes>;
