class Inst { bits<8> Flags = 0; }
def Add : Inst { let append Flags{3-0} = 0; }
