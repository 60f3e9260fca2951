class Reg;
def R0 : Reg;
class Use<int n> { Reg Used = !cast<Reg>("R" # n); }
def UsesOne : Use<1>;
