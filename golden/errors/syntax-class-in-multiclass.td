multiclass Forms {
  class Inner;
}
