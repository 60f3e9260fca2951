// parity records: -print-records %s
// parity json: -dump-json %s
// A record's values go into a loop's body before the loop runs. That order shows in the numbers and the
// locations of the anonymous defs.
class Pair<int a, int b> { int Sum = !add(a, b); list<int> Both = [a, b]; }

class Loops<int n, list<int> items> {
  int N = n;
  list<int> Items = items;
  list<int> Table = [10, 11, 12, 13];

  list<int> Plain = !foreach(x, Items, !if(!lt(x, N), Table[x], !mul(x, N)));
  list<int> Kept = !filter(x, Items, !ne(x, N));
  int Total = !foldl(N, Items, sum, x, !add(sum, !mul(x, N)));
  list<string> Names = !foreach(x, Items, "r" # !add(x, N));
  list<list<int>> Nested = !foreach(x, Items, !foreach(y, !range(x), Pair<!add(x, N), y>.Sum));

  // This call does not wait for `x`, so it makes its def even if the list is empty.
  list<int> Early = !foreach(x, Items, !add(x, Pair<N, 100>.Sum));
  // So does this one, once `N` has chosen the arm.
  list<int> Chosen = !foreach(x, Items, Pair<!if(N, 200, x), N>.Sum);
  // The inner loop runs before the outer one.
  list<list<int>> Inner = !foreach(x, Items, !foreach(y, !range(N), Pair<y, 300>.Sum));
  // The body names a later field, whose def is made first.
  list<int> Forward = [];
  int Later = Pair<N, 400>.Sum;
  let Forward = !foreach(x, Items, Pair<x, !add(Later, 1)>.Sum);
}

def A : Loops<0, [1, 2]>;
def B : Loops<1, [3, 0]>;
def C : Loops<2, []>;
def D : Loops<3, [2, 1, 2]>;
def E : Loops<3, [2, 1, 2]>;

// Both calls become `Pair<0, !add(y, 50)>` on the way, so their defs have the first one's location.
class Shared<int n, list<int> first, list<int> second> {
  int N = n;
  list<int> First = first;
  list<int> Second = second;
  list<int> One = !foreach(y, First, Pair<N, !add(y, 50)>.Sum);
  list<int> Two = !foreach(y, Second, Pair<!mul(N, N), !add(y, 50)>.Sum);
}

foreach i = 1...3 in
  def S # i : Shared<0, [i], [!add(i, 10)]>;
