include "support/Table.td"

def Weaker : Math<1> { let attributes = [Attributes<DXIL1_0, [ReadOnly]>]; }
def Stronger : Math<2>;
def Duplicable : Plain<3, barrier>;
