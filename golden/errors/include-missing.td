include "Registers.td"
