include "support/Table.td"

def Sin : Math<12>;
def Tan : Math<1000>;

// Its class shows that the name is the slip.
def FMax : Math<24>;
