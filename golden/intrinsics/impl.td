// parity inc: -gen-intrinsic-impl %s
include "support/classes.td"

// Every attribute of an argument, out of order, and two that differ only in their values.
def int_slots : Intrinsic<[pointer], [pointer, word, word],
    [Range<1, -1, 5>, Range<1, 1, -5>, Dereferenceable<1, 4>, Align<1, 8>, ImmArg<1>, ReadNone<1>,
     WriteOnly<1>, ReadOnly<1>, Returned<1>, NonNull<1>, NoUndef<1>, NoAlias<1>, NoCapture<1>,
     NoAlias<0>, ImmArg<3>]>, ClangBuiltin<"__builtin_slots">;
// Its list of slots ends the one above.
def int_suffix : Intrinsic<[], [word, word, word], [ImmArg<3>]>, ClangBuiltin<"__builtin_suffix">;

let DisableDefaultAttributes = false in {
  def int_implied : Intrinsic;
  // It will not return, whatever is implied.
  def int_flags : Intrinsic<[], [], [IntrNoCreateUndefOrPoison, IntrStrictFP, IntrSpeculatable,
                                     IntrConvergent, IntrNoMerge, IntrNoDuplicate, IntrCold,
                                     IntrNoReturn]>;
}
def int_bare : Intrinsic<[], [], [Throws, Commutative]> { let Properties = [SDNPHasChain]; }

// The first two share a set, and the third has one of its own.
def int_effect_a : Intrinsic<[], [], [IntrHasSideEffects]>;
def int_effect_b : Intrinsic<[], [], [IntrHasSideEffects, IntrNoMem]>;
def int_effect_c : Intrinsic;

def int_memory_a : Intrinsic<[], [], [IntrNoMem]>;
def int_memory_b : Intrinsic<[], [], [IntrReadMem, IntrArgMemOnly]>;
def int_memory_c : Intrinsic<[], [], [IntrWriteMem, IntrInaccessibleMemOnly]>;
def int_memory_d : Intrinsic<[], [], [IntrInaccessibleMemOrArgMemOnly]>;
def int_memory_e : Intrinsic<[], [], [IntrRead<[TargetMem0]>, IntrWrite<[InaccessibleMem]>]>;

// The first fits in its entry. The others are too long, too large or end the one before.
def int_types_a : Intrinsic<[word], [word, pointer, word]>;
def int_types_b : Intrinsic<[word], [word, word, word, word]>;
def int_types_c : Intrinsic<[any], [LLVMMatchType<0>, handle]>;
def int_types_d : Intrinsic<[handle]>;
def int_types_e : Intrinsic<[word], [word, word, pointer]>;

let TargetPrefix = "gpu" in {
  def int_gpu_round : Intrinsic<[], [word, word, word],
      [ArgInfo<3, [ArgName<"mode">, ImmArgPrinter<"printMode">]>, ArgInfo<1, [ArgName<"x">]>,
       ArgInfo<2, [ImmArgPrinter<"printMask">]>]>, ClangBuiltin<"__gpu_round">;
  def int_gpu_wait : Intrinsic, ClangBuiltin<"__gpu_wait">, MSBuiltin<"_wait">;
}
