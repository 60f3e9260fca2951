class Reg<int n> { int Number = n; }
def R0 : Reg<0 1>;
def R1 : Rge<1>;
def R2 : Reg<"two">;
// These follow from the mistakes above.
def Pair { list<Reg> Both = [R0, R1]; }
def Last { int Number = R2.Number; }
assert !eq(!size(Pair.Both), 2), "a pair has two";
assert 0, "this one is its own";
