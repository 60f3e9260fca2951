class Ratio<int n> { int Value = !div(8, n); }
class Scaled<int size> : Ratio<!sub(size, 1)>;
class Load<int size> : Scaled<size>;
def LB : Load<1>;
