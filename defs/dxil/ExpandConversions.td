// Expansions of the intrinsics that give an integer for a float.

foreach name = ["lround", "llround", "lrint", "llrint", "fptosi_sat", "fptoui_sat"] in
  def int_#name : Intrinsic<[llvm_i32_ty], [llvm_any_ty]>;
def int_frexp : Intrinsic<[llvm_any_ty, llvm_i32_ty], [llvm_any_ty]>;

let elements = NarrowFloats in {
  foreach op = [int_lround, int_llround] in
    def : Expand<(op $x), (fptosi (int_round $x), result_type)>;
  foreach op = [int_lrint, int_llrint] in
    def : Expand<(op $x), (fptosi (int_roundeven $x), result_type)>;
}

// Works on the bits, since a GPU may treat a subnormal number as zero. `$shift` moves the leading
// bit of a subnormal to where the exponent starts.
multiclass Frexp<DXILOpParamType type, int exponentBits, int fractionBits> {
  defvar biasOfHalf = !sub(!shl(1, !sub(exponentBits, 1)), 2);
  defvar fractionMask = !sub(!shl(1, fractionBits), 1);
  defvar infinity = !shl(!sub(!shl(1, exponentBits), 1), fractionBits);
  defvar shift = (int_smax (sub (int_ctlz $size, (like 0, Int1Ty)), exponentBits), 0);
  let elements = [type] in
  def : Expand<(int_frexp $x),
    (make_struct
      (select (icmp_uge (sub (and (bits_of $x), (xor SignBit, -1)):$size, 1),
                        !sub(infinity, 1)):$isSpecial,
              $x,
              (bitcast (or (or (and (shl $size, shift:$shift):$normal, fractionMask),
                               !shl(biasOfHalf, fractionBits)),
                           (and (bits_of $x), SignBit)), $x)),
      (select $isSpecial, 0,
              (sext (sub (sub (lshr $normal, fractionBits), $shift), biasOfHalf), Int32Ty)))>;
}
defm : Frexp<HalfTy, 5, 10>;
defm : Frexp<FloatTy, 8, 23>;
defm : Frexp<DoubleTy, 11, 52>;

// Conversions that give the nearest integer of the result's type, and 0 for a NaN. They compute in
// an i32 or an i64, of which the result lacks `$spare` bits.
multiclass SaturatingConversions<list<DXILOpParamType> types, dag widened> {
  defvar spare = (spare_bits (fptosi $wide, result_type));
  let elements = types in {
    def : Expand<(int_fptosi_sat $x),
      (sext (select (fcmp_uno widened:$wide, $wide),
                    (like 0, spare:$spare),
                    (select (fcmp_ole $wide, (sitofp (ashr (shl 1, (sub (width_of $spare), 1)),
                                                           $spare):$least, $wide):$floor),
                            $least,
                            (select (fcmp_oge $wide, (fsub 0, $floor)),
                                    (xor $least, -1), (fptosi $wide, $spare)))),
            result_type)>;
    def : Expand<(int_fptoui_sat $x),
      (zext (select (fcmp_ogt widened:$wide, 0),
                    (select (fcmp_oge (fmul $wide, "0.5"),
                                      (uitofp (lshr (shl 1, (sub (width_of spare:$spare), 1)),
                                                    $spare), $wide)),
                            -1, (fptoui $wide, $spare)),
                    0),
            result_type)>;
  }
}
defm : SaturatingConversions<NarrowFloats, (fpext $x, FloatTy)>;
defm : SaturatingConversions<[DoubleTy], (fpext $x, DoubleTy)>;
