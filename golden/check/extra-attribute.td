include "support/Table.td"

def Barrier : Plain<80, barrier, [Int32Ty]> { let attributes = [Attributes<DXIL1_0, [ReadNone]>]; }
