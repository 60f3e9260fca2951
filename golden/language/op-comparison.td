class Unit;
def A : Unit;
def B : Unit;

class Numbers<int a, bits<2> b> {
  list<bit> Results = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, b), !gt(a, b), !ge(a, b)];
}
class Strings<string a, string b> {
  list<bit> Results = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, b), !gt(a, b), !ge(a, b)];
}
class Records<Unit a, Unit b> { list<bit> Results = [!eq(a, b), !ne(a, b)]; }

def Less : Numbers<-1, 3>;
def Equal : Numbers<3, 3>;
def ByBytes : Strings<"a", "Z">;
def CodeIsText : Strings<"x", [{x}]>;
def Same : Records<A, A>;
def Distinct : Records<A, B>;

def Folded {
  list<bit> Results = [!eq(1, true), !ne("a", "b"), !lt("10", "9"), !le(2, 2), !gt(0b11, 2), !ge(1, 2)];
}
