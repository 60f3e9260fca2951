include "support/Table.td"

def Sin : Math<13> { let stages = [Stages<DXIL1_0, [pixel]>, Stages<DXIL1_0, [compute]>]; }
