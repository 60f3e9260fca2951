include "support/Table.td"

def Moved : Math<1> { let stages = [Stages<DXIL1_0, [pixel, mesh]>]; }
def Withdrawn : Math<2> { let stages = [Stages<DXIL1_0, [all_stages]>, Stages<DXIL1_6, [removed]>]; }
def Later : Math<3> { let stages = [Stages<DXIL1_4, [all_stages]>]; }
def Earlier : Math<4>;
