// The dumps of a record in a loop or a multiclass never run, so this makes no anonymous def.
class Label<int n> { string Text = "number " # n; }
foreach i = [1, 2] in
  def Quiet # i { dump Label<i>.Text; }
