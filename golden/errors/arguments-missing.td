class Reg<string name, int n> { string Name = name # n; }
def R0 : Reg<"r">;
