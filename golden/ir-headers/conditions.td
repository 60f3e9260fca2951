// golden inc: -gen-runtime-libcalls --llvm-version 23 %s
// golden leaf.err: -gen-runtime-libcalls --llvm-version 23 -DLEAF %s
// golden operator.err: -gen-runtime-libcalls --llvm-version 23 -DOPERATOR %s
// golden arity.err: -gen-runtime-libcalls --llvm-version 23 -DARITY %s
include "support/libcalls.td"

def all_of;
def any_of;
def not;
class LibcallPredicate<string test> { string Cond = test; }
foreach name = ["A", "B", "C"] in def name : LibcallPredicate<"is" # name # "()">;
class When<dag test> : Predicate<""> { dag CondDag = test; }

def COPY : RuntimeLibcall;
def copy : RuntimeLibcallImpl<COPY>;
def Tiny : SystemRuntimeLibrary<When<(all_of A, (any_of B, C), (not (any_of A, B)))>, (add copy)>;
def Wrapped : SystemRuntimeLibrary<When<(all_of (any_of A, B))>, (add copy)>;
def Within : SystemRuntimeLibrary<When<(all_of A, (all_of (any_of B, C)))>, (add copy)>;

#ifdef LEAF
def Bad : SystemRuntimeLibrary<When<(all_of COPY)>, (add)>;
#endif
#ifdef OPERATOR
def Bad : SystemRuntimeLibrary<When<(A B)>, (add)>;
#endif
#ifdef ARITY
def Bad : SystemRuntimeLibrary<When<(not A, B)>, (add)>;
#endif
