class Reg<int number = 0> { int Number = number; }
def R0 : Reg<numbr = 1>;
