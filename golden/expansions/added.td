// The example of docs/expansions.md.
// golden out.ll: lower support/smoothstep.ll --defs %s -I ../../defs
// golden changes: diff ../../defs/DXIL.td %s -I ../../defs
include "DXIL.td"

def int_dx_smoothstep : Overloaded<3>;

let elements = NarrowFloats in
def : Expand<(int_dx_smoothstep $low, $high, $x),
             (fmul (fmul (int_dx_saturate (fdiv (fsub $x, $low), (fsub $high, $low))):$t, $t),
                   (fsub 3, (fmul 2, $t)))>;
