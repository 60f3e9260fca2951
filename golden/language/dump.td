// parity records: -print-records %s
// golden notes: -null-backend %s

dump "at the top";
class Noisy<int n> { dump "in a class, with " # n; }
def First : Noisy<1>;
multiclass Loud<list<int> values> { dump !repr(values); def NAME; }
defm Second : Loud<[1, 2]>;
foreach i = [1, 2] in dump "in a loop, with " # i;
dump First;
