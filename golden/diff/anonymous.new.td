class Rule<string from, string to, int cost> { string From = from; string To = to; int Cost = cost; }
def : Rule<"not not x", "mov x", 5>;
def : Rule<"sub x, x", "0", 0>;
def : Rule<"add x, 0", "x", 0>;
def : Rule<"mul x, 2", "add x, x", 1>;
