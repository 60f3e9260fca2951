class Inst { int Size = 4; }
class Inst { int Size = 8; }
