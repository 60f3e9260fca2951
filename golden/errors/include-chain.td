include "outer.td"
