include "support/Table.td"

def Sin : Plain<13, unary, [FloatTy], FloatTy> { let overloads = [Overloads<DXIL1_0, [FloatTy]>]; }
