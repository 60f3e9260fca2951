include "support/brief.inc.td"

def Barrier : Group;
def : Builtin<"imul", 1>;
def : Builtin<"fadd", 3>;
def : Builtin<"fsub", 4>;
def : Builtin<"fdiv", 5>;
def And : Op<7, "a & b">;
def Or : Op<8, "a | b">;
def Xor : Op<9, "a ^ b">;
defm : Patterns<"add">;
