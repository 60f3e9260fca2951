// parity inc: -gen-intrinsic-enums -I ../tables %s
// parity gpu.inc: -gen-intrinsic-enums -intrinsic-prefix=gpu -I ../tables %s
// golden prefix.err: -gen-intrinsic-enums -intrinsic-prefix=tpu -I ../tables %s
// golden redundant.out: -gen-intrinsic-enums -intrinsic-prefix=cpu -I ../tables -DREDUNDANT %s
// rejects record-name.err: -gen-intrinsic-enums -I ../tables -DRECORD_NAME %s
// rejects target-name.err: -gen-intrinsic-enums -I ../tables -DTARGET_NAME %s
// rejects duplicate.err: -gen-intrinsic-enums -I ../tables -DDUPLICATE %s
// rejects claim.err: -gen-intrinsic-enums -I ../tables -DCLAIM %s
// rejects overload.err: -gen-intrinsic-enums -I ../tables -DOVERLOAD %s
// rejects results.err: -gen-intrinsic-enums -I ../tables -DRESULTS %s
// rejects memory.err: -gen-intrinsic-enums -I ../tables -DMEMORY %s
include "support/intrinsic.td"

def ArgKind { int Any = 0; int MatchType = 7; }

def int_sum : Intrinsic<[any]>;
def int_sum_i : Intrinsic<[fixed]>;
def int_sum_all_i32 : Intrinsic<[fixed]>;
def int_last : Intrinsic<[], [], "llvm.a_first">;
def int_a_name_that_is_longer_than_the_column_it_is_in : Intrinsic<[]>;

multiclass Axes {
  foreach axis = ["x10", "x9"] in
    def _#axis : Intrinsic<[]>;
}
let TargetPrefix = "gpu" in defm int_gpu_id : Axes;
let TargetPrefix = "cpu" in def int_cpu_pause : Intrinsic<[]>;

#ifdef REDUNDANT
def int_same : Intrinsic<[], [], "llvm.same">;
#endif
#ifdef RECORD_NAME
defm id : Axes;
#endif
#ifdef TARGET_NAME
let TargetPrefix = "gpu" in def int_pause : Intrinsic<[]>;
#endif
#ifdef DUPLICATE
def int_add : Intrinsic<[], [], "llvm.sum">;
#endif
#ifdef CLAIM
def int_gpu_pause : Intrinsic<[]>;
#endif
#ifdef OVERLOAD
def int_sum_i32 : Intrinsic<[fixed]>;
def int_sum_v4f32_fast : Intrinsic<[fixed]>;
#endif
#ifdef RESULTS
def int_many : Intrinsic<!listsplat(fixed, 258)>;
#endif
#ifdef MEMORY
def int_peek : Intrinsic<[], [IntrNoMem, IntrReadMem]>;
#endif
