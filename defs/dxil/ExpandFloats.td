// Expansions of intrinsics on floats. Each gives what its intrinsic defines for infinities, NaNs
// and both zeros.

foreach name = ["exp", "exp10", "log", "log10", "round", "rint", "nearbyint", "canonicalize",
                "dx_degrees", "dx_radians"] in
  def int_#name : Overloaded<1>;
foreach name = ["pow", "atan2", "copysign", "minimum", "maximum", "minimumnum", "maximumnum",
                "dx_step"] in
  def int_#name : Overloaded<2>;
foreach name = ["dx_lerp", "dx_nclamp"] in
  def int_#name : Overloaded<3>;
foreach name = ["sincos", "modf"] in
  def int_#name : Overloaded<1, results = 2>;
foreach name = ["powi", "ldexp"] in
  def int_#name : Intrinsic<[llvm_any_ty], [llvm_any_ty, llvm_i32_ty]>;
def int_is_fpclass : Intrinsic<[llvm_i1_ty], [llvm_any_ty, llvm_i32_ty]>;
def int_dx_sign : Intrinsic<[llvm_i32_ty], [llvm_any_ty]>;

// The parts below speak of the pattern's `$x`.
defvar SignBit = (shl 1, (sub (width_of $x), 1));
// Unlike a comparison, this tells -0 from 0.
defvar HasSignBit = (icmp_slt (bits_of $x), 0);
// Of the logarithms of x and of -x, one is a NaN, which the maximum passes over.
defvar LogOfMagnitude = (int_maxnum (int_log2 $x), (int_log2 (fsub "-0.0", $x)));

let elements = Floats in {
  def : Expand<(int_dx_lerp $x, $y, $s), (fadd $x, (fmul $s, (fsub $y, $x)))>;
  def : Expand<(int_dx_nclamp $x, $low, $high), (int_minnum (int_maxnum $x, $low), $high)>;
  def : Expand<(int_dx_step $edge, $x), (select (fcmp_olt $x, $edge), (like 0, $x), 1)>;
  def : Expand<(int_dx_degrees $x), (fmul $x, "57.29577951308232")>;
  def : Expand<(int_dx_radians $x), (fmul $x, "0.017453292519943295")>;
  def : Expand<(int_dx_sign $x), (sub (zext (fcmp_ogt $x, 0), Int32Ty),
                                      (zext (fcmp_olt $x, 0), Int32Ty))>;
  def : Expand<(int_canonicalize $x), (fmul $x, 1)>;
  def : Expand<(int_copysign $magnitude, $x),
               (bitcast (or (bits_of (int_fabs $magnitude)), (and (bits_of $x), SignBit)), $x)>;

  // Of two equal numbers, only zeros can differ, and -0 is the smaller.
  def : Expand<(int_minimumnum $x, $y),
               (select (fcmp_oeq $x, $y), (select HasSignBit, $x, $y), (int_minnum $x, $y))>;
  def : Expand<(int_maximumnum $x, $y),
               (select (fcmp_oeq $x, $y), (select HasSignBit, $y, $x), (int_maxnum $x, $y))>;
  def : Expand<(int_minimum $x, $y), (select (fcmp_uno $x, $y), "NaN", (int_minimumnum $x, $y))>;
  def : Expand<(int_maximum $x, $y), (select (fcmp_uno $x, $y), "NaN", (int_maximumnum $x, $y))>;

  def : Expand<(int_is_fpclass $x, $mask), (float_class $x, $mask)>;
}

let elements = NarrowFloats in {
  def : Expand<(int_exp $x), (int_exp2 (fmul $x, "1.4426950408889634"))>;
  def : Expand<(int_exp10 $x), (int_exp2 (fmul $x, "3.321928094887362"))>;
  def : Expand<(int_log $x), (fmul (int_log2 $x), "0.6931471805599453")>;
  def : Expand<(int_log10 $x), (fmul (int_log2 $x), "0.3010299956639812")>;
  def : Expand<(int_sincos $x), (make_struct (int_sin $x), (int_cos $x))>;

  // The power of the magnitude, where 0 times an infinite logarithm or exponent counts as 0. An odd
  // exponent keeps the sign, and a finite negative number has only whole powers.
  def : Expand<(int_pow $x, $y),
    (select (and (and (fcmp_olt $x, 0), (fcmp_ogt $x, "-inf")), (fcmp_une (int_floor $y), $y)),
            "NaN",
            (fmul (select (or (fcmp_oeq $y, 0), (fcmp_oeq (int_fabs $x), 1)),
                          1, (int_exp2 (fmul LogOfMagnitude, $y))),
                  (select (and HasSignBit,
                               (fcmp_oeq (int_dx_frac (fmul (int_fabs $y), "0.5")), "0.5")),
                          (like -1, $x), 1)))>;
  def : Expand<(int_powi $x, $n),
    (fmul (select (or (icmp_eq $n, 0), (fcmp_oeq (int_fabs $x), 1)),
                  1, (int_exp2 (fmul LogOfMagnitude, (sitofp $n, $x)))),
          (select (and HasSignBit, (trunc $n, Int1Ty)), (like -1, $x), 1))>;

  // The angle in the first quadrant, mirrored. The ratio of zeros is 0, and of infinities 1.
  def : Expand<(int_atan2 $y, $x),
    (int_copysign
      (int_fabs (fsub (select HasSignBit, (like "3.141592653589793", $x), 0),
                      (int_atan (select (fcmp_oeq (int_fabs $y):$rise, (int_fabs $x):$run),
                                        (uitofp (fcmp_une $y, 0), $x), (fdiv $rise, $run))))),
      $y)>;

  def : Expand<(int_rint $x), (int_roundeven $x)>;
  def : Expand<(int_nearbyint $x), (int_roundeven $x)>;
  // A tie goes away from zero.
  def : Expand<(int_round $x),
    (select (fcmp_oge (int_fabs (fsub $x, (int_trunc $x):$whole)), "0.5"),
            (fadd $whole, (select HasSignBit, (like -1, $x), 1)), $whole)>;
  def : Expand<(int_modf $x),
    (make_struct (int_copysign (select (fcmp_oeq (int_trunc $x):$whole, $x), 0, (fsub $x, $whole)),
                               $x), $whole)>;
}

// Three normal powers of two reach from either end of the range to the other. The furthest from 1
// is applied last, so a product that has been rounded before that ends as zero anyway.
multiclass Ldexp<DXILOpParamType type, int bias, int fractionBits> {
  defvar least = !sub(1, bias);
  defvar exponents = [
    (add (int_smin (int_smax (sext $n, Int32Ty), least), bias):$last, bias),
    (add (int_smin (int_smax (sub $n, $last):$rest, least), bias):$middle, bias),
    (add (int_smin (int_smax (sub $rest, $middle), least), bias), bias),
  ];
  defvar powers = !foreach(biased, exponents,
                           (bitcast (shl (zext biased, (bits_of $x)), fractionBits), $x));
  let elements = [type] in
  def : Expand<(int_ldexp $x, $n), (fmul powers[0], (fmul powers[1], (fmul powers[2], $x)))>;
}
defm : Ldexp<HalfTy, 15, 10>;
defm : Ldexp<FloatTy, 127, 23>;
defm : Ldexp<DoubleTy, 1023, 52>;

// DXIL fuses only doubles. The product is exact in the next wider type. Where the sum is not, its
// last bit is set, so that rounding a second time cannot mistake it for a tie.
multiclass WideFma<DXILOpParamType type, DXILOpParamType wide> {
  let elements = [type] in
  def : Expand<(int_fma $a, $b, $c),
    (fptrunc
      (select
        (fcmp_ogt (int_fabs (fadd (fsub (fmul (fpext $a, wide), (fpext $b, wide)):$product,
                                        (fsub (fadd $product, (fpext $c, wide):$addend):$sum,
                                              (fsub $sum, $product):$added)),
                                  (fsub $addend, $added)):$error), 0),
        (bitcast (or (sub (bits_of $sum):$bits,
                          (zext (xor (fcmp_olt $error, 0), (fcmp_olt $sum, 0)), $bits)), 1), wide),
        $sum),
      type)>;
}
defm : WideFma<HalfTy, FloatTy>;
defm : WideFma<FloatTy, DoubleTy>;

// DXIL tests halves from 1.9. A float holds every half.
let elements = [HalfTy], before = DXIL1_9 in {
  def : Expand<(int_dx_isnan $x), (int_dx_isnan (fpext $x, FloatTy))>;
  def : Expand<(int_dx_isinf $x), (int_dx_isinf (fpext $x, FloatTy))>;
}

// The masks of llvm.is.fpclass that have an operation.
multiclass FloatClasses {
  def : Expand<(int_is_fpclass $x, 0x003), (IsNaN $x)>;
  def : Expand<(int_is_fpclass $x, 0x204), (IsInf $x)>;
  def : Expand<(int_is_fpclass $x, 0x1f8), (IsFinite $x)>;
  def : Expand<(int_is_fpclass $x, 0x108), (IsNormal $x)>;
}
let elements = [FloatTy] in
defm : FloatClasses;
let elements = [HalfTy], since = DXIL1_9 in
defm : FloatClasses;
