class Reg<bit wide, int size = !if(wide, 8, ?)> { int Size = size; }
def R0 : Reg<true>;
