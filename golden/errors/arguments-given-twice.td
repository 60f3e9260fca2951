class Reg<int n, int size = 4> { int Bytes = !mul(n, size); }
def R0 : Reg<0, n = 1>;
