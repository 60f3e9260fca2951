include "support/Table.td"

def Sin : Plain<13, UnknownOpClass>;
