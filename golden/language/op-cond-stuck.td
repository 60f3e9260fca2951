// A `!cond` whose condition is `?` stays as it is, and that is no error.
def ops;
class Pick<bit wide> {
  int Size = !cond(wide: 8, true: 4);
  dag Sizes = (ops:$all [Size]);
}
def Undecided : Pick<?>;
def Reader {
  int Size = Undecided.Size;
  string Text = !repr(Undecided.Size);
  bit IsSet = !initialized(Undecided.Size);
}
