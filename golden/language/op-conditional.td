class Shape;
class Round : Shape;
def Disc : Round;
def Box : Shape;

class Choose<int n> {
  string If = !if(n, "some", "none");
  Shape CommonClass = !if(n, Disc, Box);
  int MaybeUnset = !if(n, n, ?);
  bits<2> Bits = !if(n, 0b10, 1);
  int Guarded = !if(n, !div(12, n), 0);
  string Cond = !cond(!lt(n, 0): "negative", !eq(n, 0): "zero", true: "positive");
  bits<2> CondBits = !cond(n: 3, true: 0b01);
}
def Zero : Choose<0>;
def Three : Choose<3>;

def Folded {
  list<int> If = !if(false, [1], []);
  int FirstTrue = !cond(0: 1, 2: 2, true: 3);
}
