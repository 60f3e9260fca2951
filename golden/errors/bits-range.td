class Inst { bits<8> Word; }
def Add : Inst { let Word{8...5} = 0; }
