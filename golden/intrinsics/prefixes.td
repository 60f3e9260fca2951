// parity inc: -gen-intrinsic-impl %s
// parity h: -gen-intrinsic-enums -intrinsic-prefix=a %s
// rejects duplicate.err: -gen-intrinsic-enums -DDUPLICATE %s
include "support/classes.td"

// The names decide the numbers, so `a-b` comes before `a`.
let TargetPrefix = "a" in def int_a_b_c : Intrinsic;
let TargetPrefix = "a-b", LLVMName = "llvm.a-b.c" in def int_dash : Intrinsic;

// The table of names holds `llvm.x.y.z` once.
def int_x_y_z : Intrinsic;
let TargetPrefix = "x.y", LLVMName = "llvm.x.y.z" in def int_dotted : Intrinsic;

#ifdef DUPLICATE
let TargetPrefix = "a.b", LLVMName = "llvm.a.b.c" in def int_again : Intrinsic;
#endif
