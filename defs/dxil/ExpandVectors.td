// Expansions of intrinsics that work across the lanes of a vector.

foreach name = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin", "fmax", "fmin",
                "fmaximum", "fminimum"] in
  def int_vector_reduce_#name : Overloaded<1>;
foreach name = ["vector_reduce_fadd", "vector_reduce_fmul", "dx_fdot", "dx_sdot", "dx_udot",
                "dx_cross"] in
  def int_#name : Overloaded<2>;
def int_dx_normalize : Overloaded<1>;
def int_dx_any : Intrinsic<[llvm_i1_ty], [llvm_any_ty]>;
def int_dx_all : Intrinsic<[llvm_i1_ty], [llvm_any_ty]>;
def int_matrix_multiply
    : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_any_ty] # !listsplat(llvm_i32_ty, 3)>;
def int_matrix_transpose : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_i32_ty, llvm_i32_ty]>;

// Reductions

// Extending their signs keeps integers in both their orders.
let onOddIntegers = true in
foreach name = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"] in {
  defvar op = !cast<Intrinsic>("int_vector_reduce_" # name);
  def : ExpandInLowBits<(op $x), (op SignedX)>;
}

let elements = [Int1Ty] # Ints in {
  def : Expand<(int_vector_reduce_add $v), (reduce add, $v)>;
  def : Expand<(int_vector_reduce_mul $v), (reduce mul, $v)>;
  def : Expand<(int_vector_reduce_and $v), (reduce and, $v)>;
  def : Expand<(int_vector_reduce_or $v), (reduce or, $v)>;
  def : Expand<(int_vector_reduce_xor $v), (reduce xor, $v)>;
  def : Expand<(int_dx_any $v), (int_vector_reduce_or (icmp_ne $v, 0))>;
  def : Expand<(int_dx_all $v), (int_vector_reduce_and (icmp_ne $v, 0))>;

  let since = DXIL1_9, onWholeVectors = true in {
    def : Expand<(int_vector_reduce_and $v), (VectorReduceAnd $v)>;
    def : Expand<(int_vector_reduce_or $v), (VectorReduceOr $v)>;
  }
}

let elements = [Int1Ty] in {
  def : Expand<(int_dx_any $v), (int_vector_reduce_or $v)>;
  def : Expand<(int_dx_all $v), (int_vector_reduce_and $v)>;
}

let elements = Ints in {
  def : Expand<(int_vector_reduce_smax $v), (reduce int_smax, $v)>;
  def : Expand<(int_vector_reduce_smin $v), (reduce int_smin, $v)>;
  def : Expand<(int_vector_reduce_umax $v), (reduce int_umax, $v)>;
  def : Expand<(int_vector_reduce_umin $v), (reduce int_umin, $v)>;
}

let elements = Floats in {
  def : Expand<(int_vector_reduce_fmax $v), (reduce int_maxnum, $v)>;
  def : Expand<(int_vector_reduce_fmin $v), (reduce int_minnum, $v)>;
  def : Expand<(int_vector_reduce_fmaximum $v), (reduce int_maximum, $v)>;
  def : Expand<(int_vector_reduce_fminimum $v), (reduce int_minimum, $v)>;
  def : Expand<(int_vector_reduce_fadd $start, $v), (accumulate fadd, $start, $v)>;
  def : Expand<(int_vector_reduce_fmul $start, $v), (accumulate fmul, $start, $v)>;
  def : Expand<(int_dx_any $v), (int_vector_reduce_or (fcmp_une $v, 0))>;
  def : Expand<(int_dx_all $v), (int_vector_reduce_and (fcmp_une $v, 0))>;
}

// Products

let elements = Ints in {
  def : Expand<(int_dx_sdot $a, $b), (accumulate int_dx_imad, 0, $a, $b)>;
  def : Expand<(int_dx_udot $a, $b), (accumulate int_dx_umad, 0, $a, $b)>;
}

// Adding -0 changes no number.
let elements = Floats in
def : Expand<(int_dx_fdot $a, $b), (accumulate int_fmuladd, "-0.0", $a, $b)>;

let elements = NarrowFloats in {
  let lanes = [2] in def : Expand<(int_dx_fdot $a, $b), (int_dx_dot2 (parts $a), (parts $b))>;
  let lanes = [3] in def : Expand<(int_dx_fdot $a, $b), (int_dx_dot3 (parts $a), (parts $b))>;
  let lanes = [4] in def : Expand<(int_dx_fdot $a, $b), (int_dx_dot4 (parts $a), (parts $b))>;
  let since = DXIL1_9, onWholeVectors = true in
  def : Expand<(int_dx_fdot $a, $b), (FDot $a, $b)>;

  def : Expand<(int_dx_normalize $v), (fmul $v, (int_dx_rsqrt (int_dx_fdot $v, $v)))>;
  let lanes = [1] in def : Expand<(int_dx_normalize $v), (fdiv $v, (int_fabs $v))>;
}

// The determinant of lanes i and j of `$a` and `$b`.
class CrossTerm<int i, int j> {
  dag of = (fsub (fmul (part $a, i), (part $b, j)), (fmul (part $a, j), (part $b, i)));
}

let elements = Floats, lanes = [3] in
def : Expand<(int_dx_cross $a, $b),
             (make_vector CrossTerm<1, 2>.of, CrossTerm<2, 0>.of, CrossTerm<0, 1>.of)>;

def : Expand<(int_matrix_multiply $a, $b, $rows, $inner, $columns),
             (matrix_product $a, $b, $rows, $inner, $columns)>;
def : Expand<(int_matrix_transpose $m, $rows, $columns), (matrix_transpose $m, $rows, $columns)>;

// LLVM 22's ballot returns a vector. The mapping serves the later one, which returns a struct.
def : Expand<(int_dx_wave_ballot $condition), (make_vector (parts (WaveActiveBallot $condition)))>;
