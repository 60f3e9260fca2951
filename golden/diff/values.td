def ins;
def outs;
def GPR;
def Imm;
class Cost<int cycles> { int Cycles = cycles; string Unit = "alu"; }

def Add {
  list<int> Latencies = [1, 2, 3, 4];
  list<list<string>> Aliases = [["add", "plus"], ["sum"]];
  dag Inputs = (ins GPR:$a, GPR:$b);
  dag Outputs = (ins GPR:$d);
  bits<8> Opcode = 0x10;
  bits<2> rd;
  bits<32> Encoding = { 0b1111, 0b00000000000000000000000000, rd };
  code Body = [{
    int sum = a + b;
    return sum;
  }];
  Cost Price = Cost<1>;
  string Note;
}
