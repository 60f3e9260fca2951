class Inst { bits<8> Word; }
def Add : Inst { let Word{1, 1} = 0b10; }
