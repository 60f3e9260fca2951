class Reg;
class Imm;
def Four : Imm;
def Add { Reg Dest = Four; }
