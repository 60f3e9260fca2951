class Inst<int opcode> { bits<4> Opcode = opcode; }
def Add : Inst<16>;
