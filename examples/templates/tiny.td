// A small instruction set with 16-bit encodings, for encodings.h.jinja.

class Instruction<bits<4> opcode> {
  bits<16> Inst;
  let Inst{15-12} = opcode;
}

class Arithmetic<bits<3> function> : Instruction<0b0001> {
  bits<3> rd;
  bits<3> rs1;
  bits<3> rs2;
  let Inst{11-0} = {rd, rs1, rs2, function};
}

def NOP : Instruction<0b0000> { let Inst{11-0} = 0; }
def SUB : Arithmetic<0b001>;
def ADD : Arithmetic<0b000>;

// The offset is even, and is split round the register.
def BEQZ : Instruction<0b1100> {
  bits<3> rs1;
  bits<9> offset;
  let Inst{11-9} = offset{8-6};
  let Inst{8-6} = rs1;
  let Inst{4-0} = offset{5-1};
}
