class Register<int size> { int Size = size; bit Reserved = 0; }
class Volatile;
def R0 : Register<64>;
def R1 : Register<32>, Volatile;
def SP : Register<32> { let Reserved = 1; }

def Core { int Width = 4; bits<8> Stages = 5; list<Register> Saved = [R0, SP]; }
