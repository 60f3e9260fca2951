// A call is made at once if `!and` or `!or` decides its arguments without their variables.
class Cell<int n> { int N = n; }
class Pair<int a, int b> { int Sum = !add(a, b); }

class Uses<int x, int y> {
  int Else = Cell<!if(!and(0, x), y, 1)>.N;
  int Then = Cell<!if(!or(-1, x), 2, y)>.N;
  int Chain = Pair<!and(!and(0, x), y), 3>.Sum;
  int Waits = Cell<!if(!and(0, x), 4, y)>.N;
  int OneWaits = Pair<!if(!and(0, x), y, 5), x>.Sum;
  list<int> InLoop = !foreach(i, [x], Cell<!if(!and(0, i), i, 6)>.N);
}
def Used : Uses<7, 8>;
