class Base;
def First : Base;

// Inheriting is a substitution, and so folds what it can of the defaults.
class Alone<int n, int masked = !and(0, n)> { int Masked = masked; }
class Heir<int n, int masked = !and(0, n)> : Base { int Masked = masked; }

// A default of a multiclass belongs to no record, so it sees only the defs before it.
multiclass Listing<list<Base> known = !instances<Base>()> { def NAME { list<Base> Known = known; } }
def Second : Base;
defm Early : Listing;
