// A case that is not needed leaves none of the defs that it began.
class Fibonacci<int n> {
  int Value = !cond(!le(n, 1): n, true: !add(Fibonacci<!sub(n, 1)>.Value, Fibonacci<!sub(n, 2)>.Value));
}
def Fourth : Fibonacci<4>;
