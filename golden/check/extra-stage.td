include "support/Table.td"

def DerivFineX : Math<85> { let stages = [Stages<DXIL1_0, [pixel, vertex]>]; }
