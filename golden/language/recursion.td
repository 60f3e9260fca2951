class Factorial<int n> {
  int Value = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.Value));
}
class Reversed<list<string> items> {
  list<string> Value = !if(!empty(items), [], Reversed<!tail(items)>.Value # [!head(items)]);
}
def Results {
  int Five = Factorial<5>.Value;
  list<string> Backwards = Reversed<["a", "b"]>.Value;
}
