multiclass Forms { def rr; }
foreach size = [8] in
  defm size : Forms;
