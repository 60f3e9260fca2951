// golden txt: emit %s --template values.txt.jinja=-
// golden filters.txt: emit %s --template filters.txt.jinja=-
// golden field.err: emit %s --template support/field.jinja=-
// golden included.err: emit %s --template support/includes.jinja=-
// golden syntax.err: emit %s --template support/syntax.jinja=-
def outs;
class Register<int number> { int Number = number; }
def R2 : Register<2>;
def R10 : Register<10>;

class Named { string Name = NAME; }
class Instruction<bits<8> opcode, Register result> : Named {
  bits<8> Opcode = opcode;
  Register Result = result;
  Instruction Itself = !cast<Instruction>(NAME);
  bit IsLoad = false;
  list<Register> Uses = [];
}

def AddImmediate : Instruction<0x2A, R10> {
  let Uses = [R2, Register<7>];
  dag Operands = (outs:$all R2:$dst, (outs 1, "two"), $rest);
  code Body = [{return "é";}];
  string Unset;
  bits<2> Rd;
  bits<4> Encoding = {1, ?, Rd};
  bits<64> Mask = -1;
  bits<65> Wide = {1, Mask};
}
def loadHTTPWord : Instruction<3, R2> { let IsLoad = true; }
