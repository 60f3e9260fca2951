// References between fields resolve last, so they see every `let`. Arguments do not.
class Sized<int n> {
  int Size = n;
  int FromField = !add(Size, 1);
  int FromArgument = !add(n, 1);
}
def Plain : Sized<1>;
def InBody : Sized<1> { let Size = 10; }
let Size = 20 in def Around : Sized<1>;
def Backwards : Sized<1> { int Later = 30; let Size = Later; }

class Link<Sized to> { Sized To = to; int Size = to.Size; int Indirect = To.FromField; }
class Chain<Link link> { int Size = link.To.Size; }
def First : Link<InBody>;
def Second : Chain<First>;

def Itself { int A = 1; string Name = !cast<string>(Itself); }
