include "support/Table.td"

def Negative : Math<-1>;
def Huge : Math<0x80000000>;
