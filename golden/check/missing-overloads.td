include "support/Table.td"

def Sin : Math<13> { let overloads = []; }
def Cos : Plain<12, unary, [FloatTy], FloatTy>;
