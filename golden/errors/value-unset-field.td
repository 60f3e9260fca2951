class Inst { int Bits; int Bytes = !div(Bits, 8); }
def Add : Inst;
