include "support/Table.td"

def Sin : Math<13> { let intrinsics = [IntrinSelect<int_pow>]; }
