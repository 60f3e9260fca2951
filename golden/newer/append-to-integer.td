class Inst { int Size = 4; }
def Add : Inst { let append Size = 4; }
