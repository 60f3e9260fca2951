class Op<int number> { int Number = number; int Latency = 2; list<int> Ports = !range(!and(number, 3)) # [9]; }
foreach i = 1...499 in def Op#i : Op<i>;
def Op500 : Op<500> { let Number = 0; }
class Rule<int number> { int Number = number; bit Enabled = 1; }
foreach i = 1...40 in def : Rule<i>;
