include "support/Table.td"

def Moved : Math<1> { let stages = [Stages<DXIL1_0, [pixel, compute]>]; }
def Withdrawn : Math<2>;
def Later : Math<3>;
def Earlier : Math<4> { let stages = [Stages<DXIL1_4, [all_stages]>]; }
