// golden argument: explain %s Ballot.OpCode
// golden default: explain %s Ballot.Doc
// golden lets: explain %s Fence.Stage
// golden override: explain %s Both.Stage
// golden expanded: explain %s Min_u16.OpCode
// golden reads: explain %s Min_u16.Flags
// golden anonymous: explain %s anonymous_1.Bits
// golden class: explain %s Wave.OpCode

class Width<int bytes, int scale = 8> { int Bits = !mul(bytes, scale); }

class Op<int opcode, string doc = "operation " # opcode> {
  int OpCode = opcode;
  string Doc = doc;
  string Stage;
  bit IsSigned = 0;
  bits<2> Flags = {IsSigned, 1};
}

class Wave<int index> : Op<!add(100, index)> { let Stage = "compute"; }
class InPixel { string Stage = "pixel"; }

def Ballot : Wave<18> { list<Width> Widths = [Width<2>, Width<4>]; }
def Both : Wave<1>, InPixel;

let Stage = "mesh" in
def Fence : Op<80> {
  let Stage = "all";
}

multiclass Sized<int base, bit signed = 0> {
  foreach size = [16, 32] in
    let IsSigned = signed in
    def _u # size : Op<!add(base, size)>;
}
defm Min : Sized<signed = 1, base = 200>;
