class Reg<int n> { int Number = n; }
def R0 : Reg<"zero">;
