class Reg { int Number = 0; }
def R0 : Reg;
def Use { int N = R0.Numbr; }
