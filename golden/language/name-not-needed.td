// A name in a multiclass, or that of a `defm`, has to be a string only once a def takes it.
multiclass Unused { def 8; }
multiclass Patterns<int size> { def { int Size = size; } }
defm 8 : Patterns<8>;
