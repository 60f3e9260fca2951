// Expansions of intrinsics on integers that DXIL has no operations for, such as i8 and i10, which
// the optimiser makes from masks and shifts. Each is computed in an i32 or an i64, and cut.

// The parts below speak of the pattern's `$x` and `$y`, and have the wide type.
defvar Spare = (spare_bits $x);
defvar OddWidth = (sub (width_of Spare), Spare);
defvar SignedX = (sext $x, Spare);
defvar SignedY = (sext $y, Spare);
defvar UnsignedX = (zext $x, Spare);
defvar UnsignedY = (zext $y, Spare);
// In the top bits, a number overflows just where it does in its own type.
defvar RaisedX = (shl UnsignedX, Spare);
defvar RaisedY = (shl UnsignedY, Spare);

class ExpandInLowBits<dag call, dag wide> : Expand<call, (trunc wide, $x)>;
class ExpandInTopBits<dag call, dag wide> : Expand<call, (trunc (lshr wide, Spare), $x)>;
class ExpandWithOverflow<Intrinsic op, dag wideY>
    : Expand<(op $x, $y),
             (make_struct (trunc (lshr (part (op RaisedX, wideY):$both, 0), Spare), $x),
                          (part $both, 1))>;

let onOddIntegers = true in {
  foreach op = [int_smax, int_smin] in
    def : ExpandInLowBits<(op $x, $y), (op SignedX, SignedY)>;
  foreach op = [int_umax, int_umin] in
    def : ExpandInLowBits<(op $x, $y), (op UnsignedX, UnsignedY)>;
  def : ExpandInLowBits<(int_abs $x, $isPoison), (int_abs SignedX, $isPoison)>;
  // The difference fits in the wide type, and has the sign of the answer.
  def : Expand<(int_scmp $x, $y), (sext (int_dx_sign (sub SignedX, SignedY)), result_type)>;
  def : Expand<(int_ucmp $x, $y), (sext (int_dx_sign (sub UnsignedX, UnsignedY)), result_type)>;

  def : ExpandInLowBits<(int_ctpop $x), (int_ctpop UnsignedX)>;
  def : ExpandInLowBits<(int_ctlz $x, $isPoison), (sub (int_ctlz UnsignedX, $isPoison), Spare)>;
  def : ExpandInLowBits<(int_cttz $x, $isPoison),
                        (int_cttz (or UnsignedX, (shl 1, OddWidth)), $isPoison)>;
  foreach op = [int_bitreverse, int_bswap] in
    def : ExpandInTopBits<(op $x), (op UnsignedX)>;

  def : ExpandInLowBits<(int_fshl $x, $y, $by),
                        (or (shl UnsignedX, (urem (zext $by, Spare), OddWidth):$n),
                            (lshr UnsignedY, (sub OddWidth, $n)))>;
  def : ExpandInLowBits<(int_fshr $x, $y, $by),
                        (or (lshr UnsignedY, (urem (zext $by, Spare), OddWidth):$n),
                            (shl UnsignedX, (sub OddWidth, $n)))>;

  foreach op = [int_uadd_sat, int_usub_sat, int_sadd_sat, int_ssub_sat] in
    def : ExpandInTopBits<(op $x, $y), (op RaisedX, RaisedY)>;
  foreach op = [int_ushl_sat, int_sshl_sat] in
    def : ExpandInTopBits<(op $x, $y), (op RaisedX, UnsignedY)>;

  foreach op = [int_uadd_with_overflow, int_usub_with_overflow,
                int_sadd_with_overflow, int_ssub_with_overflow] in
    def : ExpandWithOverflow<op, RaisedY>;
  def : ExpandWithOverflow<int_umul_with_overflow, UnsignedY>;
  def : ExpandWithOverflow<int_smul_with_overflow, SignedY>;
}
