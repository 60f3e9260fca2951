// golden txt: diff %s %n.new.td
// golden md: diff --format markdown %s %n.new.td
class Op<int number> { int Number = number; int Latency = 1; list<int> Ports = !range(!and(number, 3)); }
foreach i = 1...500 in def Op#i : Op<i>;
class Rule<int number> { int Number = number; bit Enabled = 0; }
foreach i = 1...40 in def : Rule<i>;
