// Patterns that expand an intrinsic which is no single operation, or lacks an overload.

// `call` names the intrinsic's arguments, or gives the literal that one must be. A mapping is tried
// first. Of the patterns that apply to a call, the last is used, so special cases follow the
// general one.
//
// In `expansion`, an operator is an intrinsic, an operation or one of the defs below. A scalar
// beside a vector stands in every lane. `(...):$name` keeps a value for later use. A number takes
// the type of the first value beside it, and a float is written as a string: "0.5", "-inf".
class Expand<dag call, dag expansion> {
  dag Call = call;
  dag Expansion = expansion;

  // It applies to these element types of the first argument. None means any.
  list<DXILOpParamType> elements = [];
  // And to these lengths of the first vector, where 1 is also a call on scalars.
  list<int> lanes = [];
  Version since = DXIL1_0;
  Version before = ?;
  // Only where vectors are kept whole, as they can be from DXIL 1.9.
  bit onWholeVectors = false;
  // Only where the first argument's integers have fewer than 64 bits, and neither 16 nor 32. Of
  // those, a pattern can compute on i1 and i8, and must cast the others first.
  bit onOddIntegers = false;
}

class PatternOperator;

// LLVM's instructions. A cast's second operand is a type, or a value whose element type is meant.
// `zext` and `sext` cut a value that is too wide.
foreach name = ["add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr",
                "and", "or", "xor", "fadd", "fsub", "fmul", "fdiv", "select",
                "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
                "bitcast"] in
  def ""#name : PatternOperator;
foreach test = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"] in
  def icmp_#test : PatternOperator;
foreach test = ["oeq", "olt", "ole", "ogt", "oge", "une", "uno"] in
  def fcmp_#test : PatternOperator;

def result_type : PatternOperator;       // no operands: what the intrinsic's call returns
def like : PatternOperator;              // number, type or value: the number, of that element type
def bits_of : PatternOperator;           // value: each lane's bits, as an integer
def width_of : PatternOperator;          // value: how many bits that is, as such an integer
def spare_bits : PatternOperator;        // integer: the bits it lacks to be an i32, or else an i64,
                                         // as a number of that type
def part : PatternOperator;              // value, position: one lane or field
def parts : PatternOperator;             // value: every lane or field, as operands in its place
def make_vector : PatternOperator;       // scalars
def make_struct : PatternOperator;       // values
def reduce : PatternOperator;            // operator, vector: (operator lane, total), from lane 1 on
def accumulate : PatternOperator;        // operator, start, vectors: (operator lanes..., total)

// These are functions of the dispatcher. Sizes and masks are literals, and matrices are by column.
def matrix_product : PatternOperator;    // a, b, rows of a, columns of a, columns of b
def matrix_transpose : PatternOperator;  // matrix, rows, columns
def float_class : PatternOperator;       // value, the mask of llvm.is.fpclass
