include "support/Table.td"

def Sin : Math<13>;
def SinCos : Math<1000> { let arguments = [OverloadTy, Int8Ty]; }
