include "support/Table.td"

def Sin : Math<13> { let OpClass = binary; }
