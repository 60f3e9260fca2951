#define EARLIER
include "support/Schemas.td"
