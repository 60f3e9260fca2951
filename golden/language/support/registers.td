#ifndef REGISTERS_TD
#define REGISTERS_TD
class Reg { int Size = 32; }
def W0 : Reg;
#endif
