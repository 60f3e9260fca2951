include "support/Table.td"

// `emit` refuses this table, but the change that mends it can be reviewed.
def Cos : Math<13>;
def Sin : Math<13>;
