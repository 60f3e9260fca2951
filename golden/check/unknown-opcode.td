include "support/Table.td"

def Cube : Math<1000>;
