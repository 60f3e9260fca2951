include "support/Table.td"

// What `emit` refuses is reported in the same run as the rest.
def Cos : Math<12> { let intrinsics = [IntrinSelect<int_cos, [IntrinArgIndex<1>]>]; }
def Sin : Math<13> { let OpClass = binary; }
def Sine : Math<13>;
