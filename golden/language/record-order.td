// parity records: -print-records %s
// parity enums: -print-enums -class=Reg %s
// parity empty: -print-enums -class Unused %s

// Records print in the order of their bytes; backends get them with numbers in order.
class Reg;
class Wide : Reg;
class Unused;
def R10 : Reg;
def R9 : Wide;
def R09 : Reg;
def r1 : Reg;
def _R : Reg;
def R : Reg;
def : Reg;
def Other;
