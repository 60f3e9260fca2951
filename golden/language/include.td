// parity records: -print-records -I support %s
// parity json: -dump-json -I support %s

include "registers.td"
// The guard makes this one empty.
include "support/registers.td"

// An include is textual, so the statements around it apply.
let Size = 64 in {
  include "wide.td"
}
