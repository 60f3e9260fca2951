class Reg<int n, int size> { int Bytes = !mul(n, size); }
def R0 : Reg<size = 4, 0>;
