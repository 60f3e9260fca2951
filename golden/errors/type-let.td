class Inst { list<int> Sizes = []; }
def Add : Inst { let Sizes = 4; }
