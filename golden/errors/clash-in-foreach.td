foreach i = 0...3 in
  def R # !div(i, 2);
