multiclass Pair {
  def #NAME#_low;
}
defm R : Pair;
