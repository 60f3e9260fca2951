class Reg;
def A : Reg;
def B : Reg;
def Order { list<Reg> Regs = !sort(r, [B, A], r); }
