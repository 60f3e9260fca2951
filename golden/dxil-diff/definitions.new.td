#define NEW
include "definitions.td"
