class Inst { bit isBranch = false; }
multiclass Jumps<int size> {
  def _j # size : Inst { let isBrnch = true; }
}
