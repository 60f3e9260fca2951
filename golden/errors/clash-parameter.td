class Reg<int n, string n>;
