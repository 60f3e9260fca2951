// While `!listflatten` is open, it has the type of the first list in it.
class Reg;
class Wide : Reg;
class Bank<list<Wide> regs> { list<Wide> All = !listflatten([regs]<list<Reg>>); }
