// In the arguments of a multiclass's parent, `!instances` sees the defs up to the `defm`.
// In those of a `defm`, and in a default, it sees only the defs that are written before it.
class Op;
class First<Op op> { Op chosen = op; }
def early : Op;

multiclass Listing<list<Op> ops> {
  def _all { list<Op> all = ops; }
  def _first { First first = First<ops[0]>; }
}
multiclass Heir : Listing<!instances<Op>()>;
multiclass Holder { defm _held : Listing<!instances<Op>()>; }
multiclass Default<list<Op> ops = !instances<Op>()> : Listing<ops>;

def late : Op;
defm heir : Heir;
defm holder : Holder;
defm default : Default;
