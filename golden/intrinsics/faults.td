// golden match.err: -gen-intrinsic-enums -DMATCH %s
// golden lookalike.h: -gen-intrinsic-enums -intrinsic-prefix=gpu -DLOOKALIKE %s
// parity lookalike.inc: -gen-intrinsic-enums -DLOOKALIKE %s
// rejects property.err: -gen-intrinsic-enums -DPROPERTY %s
// rejects location.err: -gen-intrinsic-impl -DLOCATION %s
// rejects node.err: -gen-intrinsic-impl -DNODE %s
// rejects no-access.err: -gen-intrinsic-impl -DNO_ACCESS %s
// rejects two-infos.err: -gen-intrinsic-impl -DTWO_INFOS %s
// rejects result-info.err: -gen-intrinsic-impl -DRESULT_INFO %s
// rejects builtin.err: -gen-intrinsic-impl -DBUILTIN %s
// golden slot.err: -gen-intrinsic-impl -DSLOT %s
// rejects unset-default.err: -gen-intrinsic-impl -DUNSET_DEFAULT %s
// rejects unset-disable.err: -gen-intrinsic-impl -DUNSET_DISABLE %s
// rejects unset-name.err: -gen-intrinsic-impl -DUNSET_NAME %s
include "support/classes.td"

let TargetPrefix = "gpu" in def int_gpu_wait : Intrinsic;

#ifdef MATCH
def int_bad : Intrinsic<[any], [LLVMMatchType<1>]>;
#endif
#ifdef LOOKALIKE
// llvm-tblgen misses this clash, because `int_abs` comes just before it.
def int_abs : Intrinsic<[any]>;
def int_blend : Intrinsic<[any]>;
def int_blend_v4f32 : Intrinsic;
#endif
#ifdef PROPERTY
def IntrQuick : IntrinsicProperty;
def int_bad : Intrinsic<[], [], [IntrQuick]>;
#endif
#ifdef LOCATION
def Cache : Memory;
def int_bad : Intrinsic<[], [], [IntrRead<[Cache]>]>;
#endif
#ifdef NODE
def SDNPQuick : SDNodeProperty;
def int_bad : Intrinsic { let Properties = [SDNPQuick]; }
#endif
#ifdef NO_ACCESS
def int_bad : Intrinsic<[], [], [IntrArgMemOnly, IntrInaccessibleMemOnly, IntrWriteMem]>;
#endif
#ifdef TWO_INFOS
def int_bad : Intrinsic<[], [word], [ArgInfo<1, []>, ArgInfo<1, [ArgName<"x">]>]>;
#endif
#ifdef RESULT_INFO
def int_bad : Intrinsic<[word], [], [ArgInfo<0, []>]>;
#endif
#ifdef BUILTIN
def int_first : Intrinsic, ClangBuiltin<"same">;
def int_second : Intrinsic, ClangBuiltin<"same">;
#endif
#ifdef SLOT
def int_bad : Intrinsic<[], [], [NoUndef<-1>]>;
#endif
#ifdef UNSET_DEFAULT
def Vague : IntrinsicProperty<?>;
#endif
#ifdef UNSET_DISABLE
def int_vague : Intrinsic { let DisableDefaultAttributes = ?; }
#endif
#ifdef UNSET_NAME
def int_vague : Intrinsic { let LLVMName = ?; }
#endif
