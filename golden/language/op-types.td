class Reg;
class Wide : Reg;
def W0 : Reg;
def X0 : Wide;

class Types<Reg r, string name, int n> {
  string NameOf = !cast<string>(r);
  Reg ByName = !cast<Reg>(name);
  string Digits = !cast<string>(n);
  bits<4> Bits = !cast<bits<4>>(n);
  bit IsWide = !isa<Wide>(r);
  // The declared type settles these two while `r` is open.
  bit IsReg = !isa<Reg>(r);
  bit IsInt = !isa<int>(r);
  bit Exists = !exists<Wide>(name);
  Reg Subst = !subst(W0, X0, r);
}
def OfNarrow : Types<W0, "X0", 5>;
def OfWide : Types<X0, "W0", -1>;

class Optional<int n> { bit Given = !initialized(n); }
def Given : Optional<0>;
def NotGiven : Optional<?>;

def Folded {
  Wide Downcast = !cast<Wide>(!cast<Reg>("X0"));
  list<int> Numbers = [!cast<int>(0b101), !cast<bit>(1)];
  list<bit> Tests = [!isa<string>("s"), !exists<Reg>("Missing"), !initialized(?), !initialized([?]<int>)];
}
