class Base;
class Derived : Base;
def One : Derived;

class Convert<bit b, bits<1> single, bits<4> nibble, int n, Derived d> {
  int IntOfBit = b;
  int IntOfBits = nibble;
  bit BitOfBits = single;
  bit BitOfInt = n;
  bits<1> BitsOfBit = b;
  bits<3> BitsOfInt = n;
  list<int> Ints = [b, n];
  list<bits<2>> Pairs = [n, 3];
  Base Upcast = d;
  list<Base> Upcasts = [d];
}
def Converted : Convert<true, 0b1, 12, 1, One>;

def Edges {
  bits<4> Negative = -8;
  bits<4> Largest = 15;
  bits<0> None = 0;
  bits<70> Wide = 5;
  int FromFullWidth = !cast<bits<64>>(-1);
}
