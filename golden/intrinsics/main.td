// golden inc: -gen-intrinsic-impl --llvm-version 23 %s
// golden enums.inc: -gen-intrinsic-enums --llvm-version 23 %s
// golden gpu.h: -gen-intrinsic-enums -intrinsic-prefix=gpu --llvm-version 23 %s
// golden match.err: -gen-intrinsic-enums --llvm-version 23 -DMATCH %s
// golden vararg.err: -gen-intrinsic-enums --llvm-version 23 -DVARARG %s
// golden gap.err: -gen-intrinsic-enums --llvm-version 23 -DGAP %s
// golden range.err: -gen-intrinsic-enums --llvm-version 23 -DRANGE %s
// golden pointer.err: -gen-intrinsic-enums --llvm-version 23 -DPOINTER %s
// golden overloaded.err: -gen-intrinsic-enums --llvm-version 23 -DOVERLOADED %s
// golden newer.h: -gen-intrinsic-enums -intrinsic-prefix=gpu --llvm-version 23 -DNEWER %s
// golden newer.err: -gen-intrinsic-impl --llvm-version 23 -DNEWER %s
// golden twice.err: -gen-intrinsic-enums --llvm-version 23 -DTWICE %s
// golden vector.h: -gen-intrinsic-enums -intrinsic-prefix=gpu --llvm-version 23 -DVECTOR %s
#define MAIN
include "support/classes.td"

def AnyKindVectorConstraint { int None = 0; int Vector = 1; }
def AnyKindElementConstraint { int None = 0; int Integer = 1; }

def int_abs : Intrinsic<[any], [LLVMMatchType<0>], [IntrTriviallyScalarizable]>;
def int_print : Intrinsic<[], [word, llvm_vararg_ty], [ArgInfo<1, [ImmArgPrinter<"show">]>]>;
let TargetPrefix = "gpu" in
def int_gpu_wait : Intrinsic<[], [pointer, word, byte], [Defaulted<2, 7>, Defaulted<3, 255>]>,
                   ClangBuiltin<"__gpu_wait"> {
  string TargetFeatures = "sync,(fast|slow)";
}

#ifdef MATCH
def int_bad : Intrinsic<[word], [any,
                                 LLVMMatchType<1>]>;
#endif
#ifdef VARARG
def int_bad : Intrinsic<[], [llvm_vararg_ty, word]>;
#endif
#ifdef GAP
def int_bad : Intrinsic<[], [word, word], [Defaulted<1, 0>]>;
#endif
#ifdef RANGE
def int_bad : Intrinsic<[], [byte], [Defaulted<1, 256>]>;
#endif
#ifdef POINTER
def int_bad : Intrinsic<[], [pointer], [Defaulted<1, 0>]>;
#endif
#ifdef OVERLOADED
def int_bad : Intrinsic<[any], [word], [Defaulted<1, 0>]>;
#endif
#ifdef NEWER
def IntrNewer : IntrinsicProperty;
def int_zero : Intrinsic<[], [], [IntrNewer]>;
#endif
#ifdef TWICE
def int_bad : Intrinsic<[], [word], [Defaulted<1, 1>, Defaulted<1, 2>]>;
#endif
#ifdef VECTOR
def v4i32 : ValueType { ValueType ElementType = i32; int nElem = 4; }
let TargetPrefix = "gpu" in
def int_gpu_splat : Intrinsic<[], [LLVMType<v4i32, [10, 4]>], [Defaulted<1, 1>]>;
#endif
