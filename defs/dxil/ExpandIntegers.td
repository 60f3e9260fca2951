// Expansions of intrinsics on integers. Each is exact at both ends of its range.

foreach name = ["ctpop", "bswap"] in
  def int_#name : Overloaded<1>;
foreach name = ["abs", "ctlz", "cttz"] in
  def int_#name : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_i1_ty]>;
foreach name = ["uadd_sat", "sadd_sat", "usub_sat", "ssub_sat", "ushl_sat", "sshl_sat", "scmp",
                "ucmp", "expect"] in
  def int_#name : Overloaded<2>;
foreach name = ["fshl", "fshr", "dx_sclamp", "dx_uclamp"] in
  def int_#name : Overloaded<3>;
foreach name = ["sadd", "usub", "ssub", "umul", "smul"] in
  def int_#name#_with_overflow : WithOverflow;

// The parts below speak of the pattern's `$x` and `$y`.
defvar TopBit = (sub (width_of $x), 1);
defvar LargestSigned = (xor (shl 1, TopBit), -1);
// The end of the signed range on the side of x.
defvar EndBesideX = (xor (ashr $x, TopBit), LargestSigned);
// A signed result overflows where it has left the sign that x and y point to.
defvar SumOverflows = (icmp_slt (and (xor (add $x, $y):$sum, $x), (xor $sum, $y)), 0);
defvar DifferenceOverflows = (icmp_slt (and (xor (sub $x, $y):$difference, $x), (xor $x, $y)), 0);

let elements = Ints in {
  def : Expand<(int_abs $x, $isPoison), (int_smax $x, (sub 0, $x))>;
  def : Expand<(int_dx_sclamp $x, $low, $high), (int_smin (int_smax $x, $low), $high)>;
  def : Expand<(int_dx_uclamp $x, $low, $high), (int_umin (int_umax $x, $low), $high)>;
  def : Expand<(int_dx_sign $x), (sub (zext (icmp_sgt $x, 0), Int32Ty),
                                      (zext (icmp_slt $x, 0), Int32Ty))>;

  // The scans give -1 for zero, which as an unsigned number is above any width.
  def : Expand<(int_ctpop $x), (zext (CountBits $x), $x)>;
  def : Expand<(int_ctlz $x, $isPoison), (int_umin (sext (FirstbitHi $x), $x), (width_of $x))>;
  def : Expand<(int_cttz $x, $isPoison), (int_umin (sext (FirstbitLo $x), $x), (width_of $x))>;

  // The other half is shifted in two steps, since a shift by the whole width is poison.
  def : Expand<(int_fshl $x, $y, $by),
               (or (shl $x, (and $by, TopBit):$n), (lshr (lshr $y, 1), (xor $n, TopBit)))>;
  def : Expand<(int_fshr $x, $y, $by),
               (or (lshr $y, (and $by, TopBit):$n), (shl (shl $x, 1), (xor $n, TopBit)))>;

  def : Expand<(int_uadd_sat $x, $y), (select (icmp_ult (add $x, $y):$sum, $x), -1, $sum)>;
  def : Expand<(int_usub_sat $x, $y), (select (icmp_ult $x, $y), 0, (sub $x, $y))>;
  def : Expand<(int_sadd_sat $x, $y), (select SumOverflows, EndBesideX, $sum)>;
  def : Expand<(int_ssub_sat $x, $y), (select DifferenceOverflows, EndBesideX, $difference)>;
  def : Expand<(int_ushl_sat $x, $y),
               (select (icmp_ne (lshr (shl $x, $y):$shifted, $y), $x), -1, $shifted)>;
  def : Expand<(int_sshl_sat $x, $y),
               (select (icmp_ne (ashr (shl $x, $y):$shifted, $y), $x), EndBesideX, $shifted)>;

  def : Expand<(int_uadd_with_overflow $x, $y),
               (make_struct (add $x, $y):$sum, (icmp_ult $sum, $x))>;
  def : Expand<(int_usub_with_overflow $x, $y), (make_struct (sub $x, $y), (icmp_ult $x, $y))>;
  def : Expand<(int_sadd_with_overflow $x, $y),
               (make_struct (add $x, $y):$sum, (icmp_slt (and (xor $sum, $x), (xor $sum, $y)), 0))>;
  def : Expand<(int_ssub_with_overflow $x, $y),
               (make_struct (sub $x, $y):$difference,
                            (icmp_slt (and (xor $difference, $x), (xor $x, $y)), 0))>;

  def : Expand<(int_scmp $x, $y), (sext (sub (zext (icmp_sgt $x, $y), Int32Ty),
                                             (zext (icmp_slt $x, $y), Int32Ty)), result_type)>;
  def : Expand<(int_ucmp $x, $y), (sext (sub (zext (icmp_ugt $x, $y), Int32Ty),
                                             (zext (icmp_ult $x, $y), Int32Ty)), result_type)>;
}

def : Expand<(int_expect $x, $likely), (bitcast $x, $x)>;

// A product of 16 bits fits in 32.
let elements = [Int16Ty] in {
  def : Expand<(int_umul_with_overflow $x, $y),
               (make_struct (trunc (mul (zext $x, Int32Ty), (zext $y, Int32Ty)):$wide, $x):$low,
                            (icmp_ne (zext $low, Int32Ty), $wide))>;
  def : Expand<(int_smul_with_overflow $x, $y),
               (make_struct (trunc (mul (sext $x, Int32Ty), (sext $y, Int32Ty)):$wide, $x):$low,
                            (icmp_ne (sext $low, Int32Ty), $wide))>;
  def : Expand<(int_bswap $x), (int_fshl $x, $x, 8)>;
}

// One of 32 has an operation, which gives the high word first.
let elements = [Int32Ty] in {
  def : Expand<(int_umul_with_overflow $x, $y),
               (make_struct (part (UMul $x, $y):$words, 1), (icmp_ne (part $words, 0), 0))>;
  def : Expand<(int_smul_with_overflow $x, $y),
               (make_struct (part (IMul $x, $y):$words, 1):$low,
                            (icmp_ne (part $words, 0), (ashr $low, 31)))>;
  def : Expand<(int_bswap $x), (or (and (int_fshl $x, $x, 8), 0x00ff00ff),
                                   (and (int_fshr $x, $x, 8), 0xff00ff00))>;
}

// One of 64 overflows where x is above the largest value divided by y. For a signed one, that is
// asked of the magnitudes, and a negative product may be one larger.
let elements = [Int64Ty] in {
  def : Expand<(int_umul_with_overflow $x, $y),
               (make_struct (mul $x, $y), (icmp_ugt $x, (udiv -1, (int_umax $y, 1))))>;
  def : Expand<(int_smul_with_overflow $x, $y),
    (make_struct (mul $x, $y),
                 (and (icmp_ne $y, 0),
                      (icmp_ugt (int_abs $x, (like 0, Int1Ty)),
                                (udiv (add LargestSigned, (lshr (xor $x, $y), TopBit)),
                                      (int_umax (int_abs $y, (like 0, Int1Ty)), 1)))))>;
  def : Expand<(int_bswap $x), (or (shl (zext (int_bswap (trunc $x, Int32Ty)), $x), 32),
                                   (zext (int_bswap (trunc (lshr $x, 32), Int32Ty)), $x))>;
}
