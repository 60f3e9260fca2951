// Two files that include each other with no guard.
include "include-cycle.inc"
