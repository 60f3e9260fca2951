include "inner.td"
