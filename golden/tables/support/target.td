// As little of a target as llvm-tblgen needs before it reads instructions.
include "support/intrinsic.td"

class Fusion;
class HwMode;
class HwModeSelect;
class Target;
def Toy : Target;

class Instruction { bit isPseudo = false; }
