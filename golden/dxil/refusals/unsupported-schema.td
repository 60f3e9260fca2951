class DXILOpMapping<int opcode> { int OpCode = opcode; }
def Sin : DXILOpMapping<13>;
