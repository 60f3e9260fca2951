// parity inc: -gen-intrinsic-impl %s
include "support/classes.td"
