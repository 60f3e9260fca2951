include "support/Table.td"
