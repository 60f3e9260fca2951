// Nothing past the first true condition has to resolve.
class First<list<int> values> {
  int Unset;
  int Value = !cond(!empty(values): 0, true: !head(values));
  int Settled = !cond(!empty(values): 1, !eq(Unset, 0): 2, true: 3);
}
def OfNothing : First<[]>;
