class Inst { int Size = 4; }
def Add : Inst { let Size = Size; }
