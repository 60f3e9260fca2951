// The LLVM intrinsics that operations map. Their types are those of one lane, and `llvm_any_ty`
// stands for any overloaded type. One that is only expanded is declared beside its pattern.

def llvm_any_ty : LLVMType;
def llvm_i1_ty : LLVMType;
def llvm_i32_ty : LLVMType;
def llvm_half_ty : LLVMType;
def llvm_float_ty : LLVMType;

class Overloaded<int parameters, int results = 1>
    : Intrinsic<!listsplat(llvm_any_ty, results), !listsplat(llvm_any_ty, parameters)>;

// Arithmetic

foreach name = ["fabs", "cos", "sin", "tan", "acos", "asin", "atan", "cosh", "sinh", "tanh",
                "exp2", "log2", "sqrt", "roundeven", "floor", "ceil", "trunc", "bitreverse",
                "dx_saturate", "dx_frac", "dx_rsqrt"] in
  def int_#name : Overloaded<1>;

foreach name = ["isnan", "isinf"] in
  def int_dx_#name : Intrinsic<[llvm_i1_ty], [llvm_any_ty]>;

foreach name = ["firstbitlow", "firstbituhigh", "firstbitshigh"] in
  def int_dx_#name : Intrinsic<[llvm_i32_ty], [llvm_any_ty]>;

foreach name = ["maxnum", "minnum", "smax", "smin", "umax", "umin"] in
  def int_#name : Overloaded<2>;

foreach name = ["fmuladd", "fma", "dx_imad", "dx_umad"] in
  def int_#name : Overloaded<3>;

class WithOverflow : Intrinsic<[llvm_any_ty, llvm_i1_ty], [llvm_any_ty, llvm_any_ty]>;
def int_uadd_with_overflow : WithOverflow;

foreach name = ["dx_imul", "dx_umul"] in
  def int_#name : Overloaded<2, results = 2>;

foreach width = 2...4 in
  def int_dx_dot#width : Overloaded<!mul(2, width)>;

def int_dx_dot2add : Intrinsic<[llvm_float_ty], [llvm_float_ty] # !listsplat(llvm_half_ty, 4)>;

foreach name = ["i8packed", "u8packed"] in
  def int_dx_dot4add_#name : Intrinsic<[llvm_i32_ty], !listsplat(llvm_i32_ty, 3)>;

// Conversion

def int_dx_asdouble : Overloaded<2>;
def int_dx_splitdouble : Overloaded<1, results = 2>;
def int_dx_legacyf16tof32 : Overloaded<1>;
def int_dx_legacyf32tof16 : Overloaded<1>;

// Graphics

def int_dx_discard : Intrinsic<[], [llvm_i1_ty]>;

foreach name = ["ddx_coarse", "ddy_coarse", "ddx_fine", "ddy_fine"] in
  def int_dx_#name : Overloaded<1>;

// Compute

foreach name = ["thread_id", "group_id", "thread_id_in_group"] in
  def int_dx_#name : Intrinsic<[llvm_i32_ty], [llvm_i32_ty]>;

def int_dx_flattened_thread_id_in_group : Intrinsic<[llvm_i32_ty], []>;

foreach scope = ["all", "device", "group"] in {
  def int_dx_#scope#_memory_barrier : Intrinsic<[], []>;
  def int_dx_#scope#_memory_barrier_with_group_sync : Intrinsic<[], []>;
}

// Waves and quads

def int_dx_wave_is_first_lane : Intrinsic<[llvm_i1_ty], []>;
def int_dx_wave_getlaneindex : Intrinsic<[llvm_i32_ty], []>;
def int_dx_wave_get_lane_count : Intrinsic<[llvm_i32_ty], []>;
def int_dx_wave_any : Intrinsic<[llvm_i1_ty], [llvm_i1_ty]>;
def int_dx_wave_all : Intrinsic<[llvm_i1_ty], [llvm_i1_ty]>;
def int_dx_wave_ballot : Intrinsic<!listsplat(llvm_i32_ty, 4), [llvm_i1_ty]>;
def int_dx_wave_readlane : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_i32_ty]>;
def int_dx_wave_active_countbits : Intrinsic<[llvm_i32_ty], [llvm_i1_ty]>;
def int_dx_wave_prefix_bit_count : Intrinsic<[llvm_i32_ty], [llvm_i1_ty]>;

foreach name = ["all_equal", "product", "uproduct", "reduce_sum", "reduce_usum",
                "reduce_min", "reduce_umin", "reduce_max", "reduce_umax",
                "reduce_and", "reduce_or", "reduce_xor",
                "prefix_sum", "prefix_usum", "prefix_product", "prefix_uproduct"] in
  def int_dx_wave_#name : Overloaded<1>;

foreach direction = ["x", "y", "diagonal"] in
  def int_dx_quad_read_across_#direction : Overloaded<1>;
