// A toy instruction set, for opcodes.h.jinja.

def ins;

class OperandKind<int width> { int Width = width; }
def Register : OperandKind<4>;
def Immediate : OperandKind<16>;

class Instruction<bits<8> opcode, dag operands, string summary> {
  bits<8> Opcode = opcode;
  dag Operands = operands;
  string Summary = summary;
}

multiclass Arithmetic<bits<7> number, string sign> {
  def Register : Instruction<{number, 0}, (ins Register:$a, Register:$b), "a " # sign # "= b">;
  def Immediate : Instruction<{number, 1}, (ins Register:$a, Immediate:$n), "a " # sign # "= n">;
}

def Halt : Instruction<0, (ins), "print \"done\" and stop">;
defm Add : Arithmetic<8, "+">;
defm Subtract : Arithmetic<9, "-">;
