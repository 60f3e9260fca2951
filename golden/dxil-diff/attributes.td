include "support/Table.td"

def Weaker : Math<1>;
def Stronger : Math<2> { let attributes = []; }
def Duplicable : Plain<3, barrier> { let attributes = [Attributes<DXIL1_0, [NoDuplicate]>]; }
