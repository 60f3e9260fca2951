include "registers.td"
def X0 : Reg;
