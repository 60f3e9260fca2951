def ins;
def outs;
def GPR;
def Imm;
class Cost<int cycles> { int Cycles = cycles; string Unit = "alu"; }

def Add {
  list<int> Latencies = [0, 1, 2, 4];
  list<list<string>> Aliases = [["add", "and"], ["sum"]];
  dag Inputs = (ins GPR:$a, Imm:$b, GPR:$carry);
  dag Outputs = (outs GPR:$d);
  bits<8> Opcode = 0x11;
  bits<2> rd;
  bits<32> Encoding = { 0b1001, 0b000000000000000000000000, rd, 0b00 };
  code Body = [{
    long sum = a + b;
    return sum;
  }];
  Cost Price = Cost<3>;
  string Note = "sets the flags";
}
