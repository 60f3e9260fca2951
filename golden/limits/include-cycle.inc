include "include-cycle.td"
