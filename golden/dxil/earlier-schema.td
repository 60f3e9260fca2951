// llvm-tblgen 22 rejects the earlier schema, so its output for the same table is the expectation.
// parity inc: -gen-dxil-operation %s
// golden stale: emit -DEARLIER %s --format inc=%n.inc --check
include "support/Schemas.td"
