class Ratio<int n> { int Value = !div(8, n); }
def Broken : Ratio<0>;
