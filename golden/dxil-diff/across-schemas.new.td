include "support/Schemas.td"
