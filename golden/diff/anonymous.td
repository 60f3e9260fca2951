class Rule<string from, string to, int cost> { string From = from; string To = to; int Cost = cost; }
def : Rule<"mul x, 2", "shl x, 1", 1>;
def : Rule<"add x, 0", "x", 0>;
def : Rule<"sub x, x", "0", 0>;
def : Rule<"sub x, x", "0", 0>;
