include "support/Table.td"

def Barrier : Plain<80, barrier, [Int8Ty]>;
def Sin : Math<13> { let result = FloatTy; }
