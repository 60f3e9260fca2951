include "support/Table.td"

def Cos : Math<12> { let stages = []; }
def Sin : Math<13> { let stages = [Stages<DXIL1_0, [pixel]>, Stages<DXIL1_4, []>]; }
