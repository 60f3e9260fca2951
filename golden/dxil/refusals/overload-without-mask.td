include "support/Table.td"

def Sin : Math<13> { let overloads = [Overloads<DXIL1_0, [FloatTy, HandleTy]>]; }
