class Arithmetic<int a, int b> {
  int Add = !add(a, b, 1);
  int Sub = !sub(a, b);
  int Mul = !mul(a, b, 2);
  int Div = !div(a, b);
  int Log = !logtwo(b);
}
def Positive : Arithmetic<17, 5>;
def RoundsToZero : Arithmetic<-17, 4>;

def Folded {
  list<int> Small = [!add(1, 2, 3), !sub(1, 2), !mul(2, 3, 4), !div(7, 2), !logtwo(1)];
  int OfBits = !add(0b11, true);
  int Wraps = !add(9223372036854775807, 1);
  int WrapsTwice = !mul(0x4000000000000000, 4);
}
