// Arithmetic on numbers and their bits.

foreach name = ["unary", "unaryBits", "isSpecialFloat", "binary", "binaryWithTwoOuts",
                "binaryWithCarryOrBorrow", "tertiary", "quaternary", "dot2", "dot3", "dot4",
                "dot2AddHalf", "dot4AddPacked", "dot", "vectorReduce"] in
  def ""#name : DXILOpClass;

def in_value : In<OverloadTy, "value", "The operand.">;
def in_a : In<OverloadTy, "a", "The first operand.">;
def in_b : In<OverloadTy, "b", "The second operand.">;
def in_c : In<OverloadTy, "c", "The third operand.">;

class Unary<int opcode, list<DXILOpParamType> overloadTypes, string doc>
    : Op<opcode, unary, doc>, Signature<[in_value], OverloadTy, overloadTypes>;

class Binary<int opcode, list<DXILOpParamType> overloadTypes, string doc>
    : Op<opcode, binary, doc>, Signature<[in_a, in_b], OverloadTy, overloadTypes>;

class Tertiary<int opcode, list<DXILOpParamType> overloadTypes, string doc>
    : Op<opcode, tertiary, doc>, Signature<[in_a, in_b, in_c], OverloadTy, overloadTypes>;

class FloatTest<int opcode, string doc>
    : Op<opcode, isSpecialFloat, doc>, Signature<[in_value], Int1Ty, NarrowFloats> {
  let overloads = [Overloads<DXIL1_0, [FloatTy]>, Overloads<DXIL1_9, NarrowFloats>];
}

class BitScan<int opcode, string doc>
    : Op<opcode, unaryBits, doc>, Signature<[in_value], Int32Ty, Ints>;

class TwoResults<int opcode, string doc>
    : Op<opcode, binaryWithTwoOuts, doc>, Signature<[in_a, in_b], TwoI32Ty, [Int32Ty]>;

class WithCarry<int opcode, string doc>
    : Op<opcode, binaryWithCarryOrBorrow, doc>,
      Signature<[in_a, in_b], BinaryWithCarryTy, [Int32Ty]>;

class NoInfinity<string id> : DXILRule<id, (fails (is_infinite $value))>;

// Element by element

let marked = [ReadNone], onVectors = true in {
  def Abs : Unary<6, Floats, "Magnitude of a float.">, From<int_fabs>, NamedInDXIL<"FAbs">;
  def Saturate : Unary<7, Floats, "Limits a float to the range from 0 to 1.">,
                 From<int_dx_saturate>;

  def IsNaN : FloatTest<8, "Whether a float is a NaN.">, From<int_dx_isnan>;
  def IsInf : FloatTest<9, "Whether a float is an infinity of either sign.">, From<int_dx_isinf>;
  def IsFinite : FloatTest<10, "Whether a float is neither an infinity nor a NaN.">;
  def IsNormal : FloatTest<11, "Whether a float is finite, and neither zero nor subnormal.">;

  def Cos : Unary<12, NarrowFloats, "Cosine of an angle in radians.">, From<int_cos>;
  def Sin : Unary<13, NarrowFloats, "Sine of an angle in radians.">, From<int_sin>;
  def Tan : Unary<14, NarrowFloats, "Tangent of an angle in radians.">, From<int_tan>;
  def ACos : Unary<15, NarrowFloats, "Inverse cosine, in radians.">,
             From<int_acos>, NamedInDXIL<"Acos">, Obeys<[NoInfinity<"Instr.NoIndefiniteAcos">]>;
  def ASin : Unary<16, NarrowFloats, "Inverse sine, in radians.">,
             From<int_asin>, NamedInDXIL<"Asin">, Obeys<[NoInfinity<"Instr.NoIndefiniteAsin">]>;
  def ATan : Unary<17, NarrowFloats, "Inverse tangent, in radians.">,
             From<int_atan>, NamedInDXIL<"Atan">;
  def HCos : Unary<18, NarrowFloats, "Hyperbolic cosine.">, From<int_cosh>, NamedInDXIL<"Hcos">;
  def HSin : Unary<19, NarrowFloats, "Hyperbolic sine.">, From<int_sinh>, NamedInDXIL<"Hsin">;
  def HTan : Unary<20, NarrowFloats, "Hyperbolic tangent.">, From<int_tanh>, NamedInDXIL<"Htan">;

  def Exp2 : Unary<21, NarrowFloats, "Two to the power of the operand.">,
             From<int_exp2>, NamedInDXIL<"Exp">;
  def Frac : Unary<22, NarrowFloats, "The operand less its floor.">,
             From<int_dx_frac>, NamedInDXIL<"Frc">;
  def Log2 : Unary<23, NarrowFloats, "Logarithm to base two.">,
             From<int_log2>, NamedInDXIL<"Log">, Obeys<[NoInfinity<"Instr.NoIndefiniteLog">]>;
  def Sqrt : Unary<24, NarrowFloats, "Square root.">, From<int_sqrt>;
  def RSqrt : Unary<25, NarrowFloats, "One over the square root.">,
              From<int_dx_rsqrt>, NamedInDXIL<"Rsqrt">;

  def Round : Unary<26, NarrowFloats, "Rounds to the nearest whole number, and a tie to even.">,
              From<int_roundeven>, NamedInDXIL<"Round_ne">;
  def Floor : Unary<27, NarrowFloats, "Rounds down to a whole number.">,
              From<int_floor>, NamedInDXIL<"Round_ni">;
  def Ceil : Unary<28, NarrowFloats, "Rounds up to a whole number.">,
             From<int_ceil>, NamedInDXIL<"Round_pi">;
  def Trunc : Unary<29, NarrowFloats, "Rounds to a whole number, towards zero.">,
              From<int_trunc>, NamedInDXIL<"Round_z">;

  def Rbits : Unary<30, Ints, "Mirrors the bits of an integer.">,
              From<int_bitreverse>, NamedInDXIL<"Bfrev">;
  def CountBits : BitScan<31, "How many bits are set.">, NamedInDXIL<"Countbits">;
  def FirstbitLo : BitScan<32, "Position of the lowest set bit.">, From<int_dx_firstbitlow>;
  def FirstbitHi : BitScan<33, "Position of the highest set bit, counted from the top.">,
                   From<int_dx_firstbituhigh>;
  def FirstbitSHi : BitScan<34, "Position of the highest bit unlike the sign, from the top.">,
                    From<int_dx_firstbitshigh>;

  def FMax : Binary<35, Floats, "The larger of two floats.">, From<int_maxnum>;
  def FMin : Binary<36, Floats, "The smaller of two floats.">, From<int_minnum>;
  def SMax : Binary<37, Ints, "The larger of two signed integers.">,
             From<int_smax>, NamedInDXIL<"IMax">;
  def SMin : Binary<38, Ints, "The smaller of two signed integers.">,
             From<int_smin>, NamedInDXIL<"IMin">;
  def UMax : Binary<39, Ints, "The larger of two unsigned integers.">, From<int_umax>;
  def UMin : Binary<40, Ints, "The smaller of two unsigned integers.">, From<int_umin>;

  def FMad : Tertiary<46, Floats, "Multiplies two floats and adds a third, fused or not.">,
             From<int_fmuladd>;
  def Fma : Tertiary<47, [DoubleTy], "Multiplies two doubles and adds a third, rounding once.">,
            From<int_fma>;
  def IMad : Tertiary<48, Ints, "Multiplies two signed integers and adds a third.">,
             From<int_dx_imad>;
  def UMad : Tertiary<49, Ints, "Multiplies two unsigned integers and adds a third.">,
             From<int_dx_umad>;
}

// On 32-bit integers

let marked = [ReadNone] in {
  def IMul : TwoResults<41, "Both halves of a signed 64-bit product.">, From<int_dx_imul>;
  def UMul : TwoResults<42, "Both halves of an unsigned 64-bit product.">, From<int_dx_umul>;
  def UDiv : TwoResults<43, "Quotient and remainder of an unsigned division.">;
  def UAddc : WithCarry<44, "An unsigned sum and its carry.">, From<int_uadd_with_overflow>;
  def USubb : WithCarry<45, "An unsigned difference and its borrow.">;

  def Msad : Tertiary<50, [Int32Ty], "Adds up how far bytes are from nonzero reference bytes.">;
  def Ibfe : Tertiary<51, [Int32Ty], "Takes `a` bits of `c`, from bit `b`, and extends the sign.">;
  def Ubfe : Tertiary<52, [Int32Ty], "Takes `a` bits of `c`, from bit `b`, and adds zeros.">;
  def Bfi : Op<53, quaternary, "Replaces a field of bits.">,
            Signature<[In<OverloadTy, "width", "How many bits the field has.">,
                       In<OverloadTy, "offset", "Its lowest bit.">,
                       In<OverloadTy, "value", "Its new bits.">,
                       In<OverloadTy, "replacedValue", "The word that holds it.">],
                      OverloadTy, [Int32Ty]>;
}

// Dot products and reductions

// The elements of one vector, then those of the other.
class Factors<DXILOpParamType type, int width> {
  list<DXILOperand> all = !listflatten(
      !foreach(side, ["a", "b"],
               !foreach(lane, !range(width),
                        In<type, side # !substr("xyzw", lane, 1),
                           "Element " # lane # " of the vector " # side # ".">)));
}

def in_acc : In<OverloadTy, "acc", "The sum so far.">;

class Dot<int opcode, DXILOpClass opClass, int width>
    : Op<opcode, opClass, "Dot product of two vectors of " # width # " floats, given as scalars.">,
      Signature<Factors<OverloadTy, width>.all, OverloadTy, NarrowFloats>;

class PackedDot<int opcode, string sign>
    : Op<opcode, dot4AddPacked, "Adds the dot product of four " # sign # " bytes to a sum.">,
      Yields<Int32Ty, [in_acc, In<Int32Ty, "a", "The bytes of one vector.">,
                       In<Int32Ty, "b", "The bytes of the other.">]>;

// Overloaded on vectors alone.
class Reduction<int opcode, DXILOpClass opClass, int count, list<DXILOpParamType> elements,
                string doc>
    : Op<opcode, opClass, doc>,
      Signature<!if(!eq(count, 1), [in_a], [in_a, in_b]), ElementOfOverloadTy> {
  let vector_overloads = [Overloads<DXIL1_9, elements>];
}

let marked = [ReadNone] in {
  def Dot2 : Dot<54, dot2, 2>, From<int_dx_dot2>;
  def Dot3 : Dot<55, dot3, 3>, From<int_dx_dot3>;
  def Dot4 : Dot<56, dot4, 4>, From<int_dx_dot4>;

  let since = DXIL1_4 in {
    def Dot2AddHalf : Op<162, dot2AddHalf, "Adds the dot product of two pairs of halves to a sum.">,
                      Yields<FloatTy, [in_acc] # Factors<HalfTy, 2>.all>, From<int_dx_dot2add>;
    def Dot4AddI8Packed : PackedDot<163, "signed">, From<int_dx_dot4add_i8packed>;
    def Dot4AddU8Packed : PackedDot<164, "unsigned">, From<int_dx_dot4add_u8packed>;
  }

  defvar AnyInt = [Int1Ty, Int8Ty] # Ints;
  def VectorReduceAnd : Reduction<309, vectorReduce, 1, AnyInt, "Bitwise and of all elements.">;
  def VectorReduceOr : Reduction<310, vectorReduce, 1, AnyInt, "Bitwise or of all elements.">;
  def FDot : Reduction<311, dot, 2, NarrowFloats, "Dot product of two vectors of floats.">;
}
