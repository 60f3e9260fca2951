#define NEW
include "beyond.td"
