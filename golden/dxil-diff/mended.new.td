include "support/Table.td"

def Cos : Math<12>;
def Sin : Math<13>;
