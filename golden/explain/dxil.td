// golden opcode: explain %s 13.OpCode
// golden intrinsic: explain %s llvm.sin.f32
// golden renamed: explain %s Sin.OpCode
// golden unmapped: explain %s int_dx_idle
// golden no-opcode: explain %s 999
// golden no-intrinsic: explain %s llvm.sinn

class Intrinsic;
def int_sin : Intrinsic;
def int_dx_idle : Intrinsic;
class IntrinSelect<Intrinsic source> { Intrinsic intrinsic = source; }
class DXILOp<int opcode> { int OpCode = opcode; list<IntrinSelect> intrinsics = []; }

def Sine : DXILOp<13> { let intrinsics = [IntrinSelect<int_sin>]; }
