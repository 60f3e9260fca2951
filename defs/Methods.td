// The operations of tdrs-shader's builder, by HLSL's names. Each row becomes a method of `Code`.

include "DXIL.td"

// What a parameter takes or a method gives, as the builder's `Kind` spells it.
class Kind<string spelling> {
  string Rust = spelling;
}

// Parameters of these kinds share one type, and a scalar beside a vector stands in every lane.
def Anything : Kind<"Kind::Anything">;
def Numbers : Kind<"Kind::Numbers">;
def FloatingPoint : Kind<"Kind::Floats">;
def Integers : Kind<"Kind::Integers">;

// Results that follow from that shared type.
def Same : Kind<"Kind::Anything">;
def OneLane : Kind<"Kind::Lane">;
class Each<string scalar> : Kind<"Kind::Each(" # scalar # ")">;

class Exactly<string scalar, int lanes = 1>
    : Kind<"Kind::Exactly(" # scalar # ".vector(" # lanes # "))">;
defvar Nothing = Exactly<"VOID">;
defvar Bool = Exactly<"BOOL">;
defvar Uint = Exactly<"U32">;
defvar Float = Exactly<"F32">;
defvar WaveMask = Exactly<"U32", 4>;

// `def hlsl_name` is the method `name`. Its `body` is one of these:
//
// - a call of an intrinsic or an operation, which gives the method's result;
// - a call of another method, whose arguments may be such calls too;
// - `(by_type for floats, for signed integers, for unsigned ones and bool)`.
//
// `(parts $v)` passes each lane of a vector, and `(...):$name` keeps a value for later use.
class Method<dag parameters, Kind result, string doc, dag body> {
  dag Parameters = parameters;
  Kind Result = result;
  string Doc = doc;
  dag Body = body;
}

def takes;
def by_type;
def just;

// Methods that are written in Rust.
foreach name = ["add", "sub", "mul", "div", "neg", "less", "equal", "select", "highest_bit"] in
  def hlsl_#name;

// A method of `names`, all of one kind, that passes them on to `callee`.
class Passes<list<string> names, Kind kind, dag callee, string doc, Kind result = Same>
    : Method<!dag(takes, !listsplat(kind, !size(names)), names), result, doc,
             !con(callee, !dag(!getdagop(callee), ?, names))>;
class OnFloats<dag callee, string doc, Kind result = Same>
    : Passes<["x"], FloatingPoint, callee, doc, result>;
class OnCondition<dag callee, string doc, Kind result>
    : Passes<["condition"], Bool, callee, doc, result>;
class Reads<dag callee, string doc, Kind result = Uint> : Method<(takes), result, doc, callee>;

// Floating-point numbers

def hlsl_acos : OnFloats<(int_acos), ACos.Doc>;
def hlsl_asin : OnFloats<(int_asin), ASin.Doc>;
def hlsl_atan : OnFloats<(int_atan), ATan.Doc>;
def hlsl_cos : OnFloats<(int_cos), Cos.Doc>;
def hlsl_cosh : OnFloats<(int_cosh), HCos.Doc>;
def hlsl_sin : OnFloats<(int_sin), Sin.Doc>;
def hlsl_sinh : OnFloats<(int_sinh), HSin.Doc>;
def hlsl_tan : OnFloats<(int_tan), Tan.Doc>;
def hlsl_tanh : OnFloats<(int_tanh), HTan.Doc>;
def hlsl_atan2 : Passes<["y", "x"], FloatingPoint, (int_atan2), "The angle of the point `(x, y)`.">;
def hlsl_degrees : OnFloats<(int_dx_degrees), "Converts radians to degrees.">;
def hlsl_radians : OnFloats<(int_dx_radians), "Converts degrees to radians.">;

def hlsl_exp : OnFloats<(int_exp), "e to the power of `x`.">;
def hlsl_exp2 : OnFloats<(int_exp2), "Two to the power of `x`.">;
def hlsl_log : OnFloats<(int_log), "Natural logarithm.">;
def hlsl_log2 : OnFloats<(int_log2), Log2.Doc>;
def hlsl_log10 : OnFloats<(int_log10), "Logarithm to base ten.">;
def hlsl_sqrt : OnFloats<(int_sqrt), Sqrt.Doc>;
def hlsl_rsqrt : OnFloats<(int_dx_rsqrt), RSqrt.Doc>;

def hlsl_ceil : OnFloats<(int_ceil), Ceil.Doc>;
def hlsl_floor : OnFloats<(int_floor), Floor.Doc>;
def hlsl_round : OnFloats<(int_roundeven), Round.Doc>;
def hlsl_trunc : OnFloats<(int_trunc), Trunc.Doc>;
def hlsl_frac : OnFloats<(int_dx_frac), Frac.Doc>;
def hlsl_saturate : OnFloats<(int_dx_saturate), Saturate.Doc>;

def hlsl_isnan : OnFloats<(int_dx_isnan), IsNaN.Doc, Each<"BOOL">>;
def hlsl_isinf : OnFloats<(int_dx_isinf), IsInf.Doc, Each<"BOOL">>;
def hlsl_isfinite : OnFloats<(IsFinite), IsFinite.Doc, Each<"BOOL">>;
def hlsl_isnormal : OnFloats<(IsNormal), IsNormal.Doc, Each<"BOOL">>;

def hlsl_fma : Passes<["a", "b", "c"], FloatingPoint, (int_fma), "`a * b + c`, rounded once.">;
def hlsl_lerp : Passes<["from", "to", "amount"], FloatingPoint, (int_dx_lerp),
                       "`from + amount * (to - from)`">;
def hlsl_step : Passes<["edge", "x"], FloatingPoint, (int_dx_step),
                       "0 where `x` is less than `edge`, and 1 elsewhere.">;
def hlsl_rcp : Method<(takes FloatingPoint:$x), Same, "`1 / x`", (hlsl_div 1, $x)>;
def hlsl_pow : Method<(takes FloatingPoint:$x, FloatingPoint:$y), Same,
                      "`x` to the power of `y`. As in HLSL, a negative `x` gives a NaN.",
                      (hlsl_exp2 (hlsl_mul (hlsl_log2 $x), $y))>;
def hlsl_ldexp : Method<(takes FloatingPoint:$x, FloatingPoint:$exponent), Same,
                        "`x` times two to the power of `exponent`.",
                        (hlsl_mul $x, (hlsl_exp2 $exponent))>;
def hlsl_fmod : Method<(takes FloatingPoint:$x, FloatingPoint:$y), Same,
                       "The remainder of `x / y`, with the sign of `x`.",
                       (hlsl_sub $x, (hlsl_mul $y, (hlsl_trunc (hlsl_div $x, $y))))>;
def hlsl_smoothstep
    : Method<(takes FloatingPoint:$low, FloatingPoint:$high, FloatingPoint:$x), Same,
             "Rises smoothly from 0 to 1 as `x` goes from `low` to `high`.",
             (hlsl_mul
               (hlsl_mul (hlsl_saturate (hlsl_div (hlsl_sub $x, $low), (hlsl_sub $high, $low))):$t,
                         $t),
               (hlsl_sub 3, (hlsl_mul 2, $t)))>;

// Any numbers

def hlsl_min : Method<(takes Numbers:$a, Numbers:$b), Same, "The smaller of two numbers.",
                      (by_type (int_minnum $a, $b), (int_smin $a, $b), (int_umin $a, $b))>;
def hlsl_max : Method<(takes Numbers:$a, Numbers:$b), Same, "The larger of two numbers.",
                      (by_type (int_maxnum $a, $b), (int_smax $a, $b), (int_umax $a, $b))>;
def hlsl_clamp : Method<(takes Numbers:$x, Numbers:$low, Numbers:$high), Same,
                        "Limits `x` to the range from `low` to `high`.",
                        (hlsl_min (hlsl_max $x, $low), $high)>;
def hlsl_abs : Method<(takes Numbers:$x), Same, "The magnitude of `x`.",
                      (by_type (int_fabs $x), (hlsl_max $x, (hlsl_neg $x)), (just $x))>;
def hlsl_sign : Method<(takes Numbers:$x), Each<"I32">, "-1, 0 or 1, by the sign of `x`.",
                       (by_type (int_dx_sign $x), (int_dx_sign $x),
                                (hlsl_select (hlsl_equal $x, 0), 0, 1))>;
def hlsl_mad : Method<(takes Numbers:$a, Numbers:$b, Numbers:$c), Same, "`a * b + c`",
                      (by_type (int_fmuladd $a, $b, $c), (int_dx_imad $a, $b, $c),
                               (int_dx_umad $a, $b, $c))>;

// Vectors

def hlsl_all : Passes<["x"], Anything, (int_dx_all), "Whether no lane is zero.", Bool>;
def hlsl_any : Passes<["x"], Anything, (int_dx_any), "Whether some lane is not zero.", Bool>;
def hlsl_dot : Method<(takes Numbers:$a, Numbers:$b), OneLane, "Dot product.",
                      (by_type (int_dx_fdot $a, $b), (int_dx_sdot $a, $b), (int_dx_udot $a, $b))>;
def hlsl_cross : Passes<["a", "b"], FloatingPoint, (int_dx_cross),
                        "Cross product of two vectors of three lanes.">;
def hlsl_normalize : OnFloats<(int_dx_normalize), "`x` divided by its length.">;
def hlsl_length : Method<(takes FloatingPoint:$x), OneLane, "The length of a vector.",
                         (hlsl_sqrt (hlsl_dot $x, $x))>;
def hlsl_distance : Method<(takes FloatingPoint:$a, FloatingPoint:$b), OneLane,
                           "The distance between two points.", (hlsl_length (hlsl_sub $a, $b))>;
def hlsl_reflect
    : Method<(takes FloatingPoint:$incident, FloatingPoint:$normal), Same,
             "The direction of a ray after a mirror.",
             (hlsl_sub $incident, (hlsl_mul $normal, (hlsl_mul 2, (hlsl_dot $incident, $normal))))>;
def hlsl_refract
    : Method<(takes FloatingPoint:$incident, FloatingPoint:$normal, FloatingPoint:$ratio), Same,
             "The direction of a ray after a surface, or zero if it is wholly reflected.",
             (hlsl_select
               (hlsl_less
                 (hlsl_sub 1, (hlsl_mul (hlsl_mul $ratio, $ratio),
                                        (hlsl_sub 1, (hlsl_mul (hlsl_dot $incident, $normal):$cosine,
                                                               $cosine)))):$square,
                 0),
               0,
               (hlsl_sub (hlsl_mul $ratio, $incident),
                         (hlsl_mul (hlsl_add (hlsl_mul $ratio, $cosine), (hlsl_sqrt $square)),
                                   $normal)))>;
def hlsl_faceforward
    : Method<(takes FloatingPoint:$normal, FloatingPoint:$incident, FloatingPoint:$reference), Same,
             "`normal` if `reference` faces against `incident`, or else its opposite.",
             (hlsl_select (hlsl_less (hlsl_dot $incident, $reference), 0), $normal,
                          (hlsl_neg $normal))>;

// Bits and packing

def hlsl_reversebits : Passes<["x"], Integers, (int_bitreverse), Rbits.Doc>;
def hlsl_countbits : Passes<["x"], Integers, (CountBits), CountBits.Doc, Each<"U32">>;
def hlsl_firstbitlow
    : Passes<["x"], Integers, (FirstbitLo), "Position of the lowest set bit, or all ones.",
             Each<"U32">>;
def hlsl_leading_bits
    : Method<(takes Integers:$x), Each<"U32">,
             "How many bits are above the highest one that differs from the sign, or all ones.",
             (by_type ?, (FirstbitSHi $x), (FirstbitHi $x))>;
def hlsl_firstbithigh
    : Method<(takes Integers:$x), Each<"U32">,
             "Position of the highest bit that differs from the sign, or all ones.",
             (hlsl_select (hlsl_equal (hlsl_leading_bits $x):$above, 0xFFFFFFFF), $above,
                          (hlsl_sub (hlsl_highest_bit $x), $above))>;

def hlsl_f16tof32 : Passes<["bits"], Integers, (LegacyF16ToF32), LegacyF16ToF32.Doc, Each<"F32">>;
def hlsl_f32tof16 : OnFloats<(LegacyF32ToF16), LegacyF32ToF16.Doc, Each<"U32">>;
def hlsl_asdouble : Passes<["low", "high"], Integers, (MakeDouble), MakeDouble.Doc, Each<"F64">>;
def hlsl_split_double : Passes<["x"], Exactly<"F64">, (SplitDouble), SplitDouble.Doc,
                               Exactly<"U32", 2>>;

def hlsl_dot2add : Method<(takes Exactly<"F16", 2>:$a, Exactly<"F16", 2>:$b, Float:$sum), Float,
                          Dot2AddHalf.Doc, (Dot2AddHalf $sum, (parts $a), (parts $b))>;
def hlsl_dot4add_i8packed : Method<(takes Uint:$a, Uint:$b, Exactly<"I32">:$sum), Exactly<"I32">,
                                   Dot4AddI8Packed.Doc, (Dot4AddI8Packed $sum, $a, $b)>;
def hlsl_dot4add_u8packed : Method<(takes Uint:$a, Uint:$b, Uint:$sum), Uint, Dot4AddU8Packed.Doc,
                                   (Dot4AddU8Packed $sum, $a, $b)>;

class Packs<DXILEnumValue mode, string doc>
    : Method<(takes Integers:$lanes), Uint, "Packs four lanes into the bytes of a word, " # doc,
             (Pack4x8 mode, (parts $lanes))>;
def hlsl_pack_u8 : Packs<PackMode_Trunc, "keeping their low bits.">;
def hlsl_pack_clamp_u8 : Packs<PackMode_UClamp, "limited to 0 to 255.">;
def hlsl_pack_clamp_s8 : Packs<PackMode_SClamp, "limited to -128 to 127.">;

class Unpacks<DXILEnumValue mode, string scalar>
    : Method<(takes Uint:$bytes), Exactly<scalar, 4>, Unpack4x8.Doc, (Unpack4x8 mode, $bytes)>;
foreach width = [16, 32] in {
  def hlsl_unpack_u8u#width : Unpacks<UnpackMode_Unsigned, "U" # width>;
  def hlsl_unpack_s8s#width : Unpacks<UnpackMode_Signed, "I" # width>;
}

// Threads and barriers

def hlsl_thread_id : Passes<["axis"], Uint, (ThreadId), ThreadId.Doc, Uint>;
def hlsl_group_id : Passes<["axis"], Uint, (GroupId), GroupId.Doc, Uint>;
def hlsl_group_thread_id : Passes<["axis"], Uint, (ThreadIdInGroup), ThreadIdInGroup.Doc, Uint>;
def hlsl_group_index : Reads<(FlattenedThreadIdInGroup), FlattenedThreadIdInGroup.Doc>;

multiclass Barriers<string scope, string memory> {
  foreach suffix = ["", "_with_group_sync"] in
    def NAME#scope#_memory_barrier#suffix
        : Reads<(!cast<Intrinsic>("int_dx_" # scope # "_memory_barrier" # suffix)),
                "Finishes earlier accesses to " # memory #
                !if(!empty(suffix), ".", ", and waits for the whole group."), Nothing>;
}
defm hlsl_ : Barriers<"all", "all memory">;
defm hlsl_ : Barriers<"device", "resources">;
defm hlsl_ : Barriers<"group", "group-shared memory">;

// Pixels

def hlsl_ddx : OnFloats<(int_dx_ddx_coarse), "The change along x, once for each quad of pixels.">;
def hlsl_ddy : OnFloats<(int_dx_ddy_coarse), "The change along y, once for each quad of pixels.">;
def hlsl_ddx_fine : OnFloats<(int_dx_ddx_fine), "The change along x, in this row of the quad.">;
def hlsl_ddy_fine : OnFloats<(int_dx_ddy_fine), "The change along y, in this column of the quad.">;
def hlsl_fwidth : Method<(takes FloatingPoint:$x), Same, "`abs(ddx(x)) + abs(ddy(x))`",
                         (hlsl_add (hlsl_abs (hlsl_ddx $x)), (hlsl_abs (hlsl_ddy $x)))>;
def hlsl_discard_if : OnCondition<(Discard), "Drops this pixel if `condition` holds.", Nothing>;
def hlsl_clip : Method<(takes FloatingPoint:$x), Nothing, "Drops this pixel if any lane is negative.",
                       (hlsl_discard_if (hlsl_any (hlsl_less $x, 0)))>;
def hlsl_is_helper_lane : Reads<(IsHelperLane), IsHelperLane.Doc, Bool>;
def hlsl_render_target_sample_count
    : Reads<(RenderTargetGetSampleCount), RenderTargetGetSampleCount.Doc>;
def hlsl_render_target_sample_position
    : Passes<["index"], Uint, (RenderTargetGetSamplePosition), RenderTargetGetSamplePosition.Doc,
             Exactly<"F32", 2>>;

// Waves and quads

def hlsl_wave_is_first_lane : Reads<(WaveIsFirstLane), WaveIsFirstLane.Doc, Bool>;
def hlsl_wave_lane_index : Reads<(WaveGetLaneIndex), WaveGetLaneIndex.Doc>;
def hlsl_wave_lane_count : Reads<(WaveGetLaneCount), WaveGetLaneCount.Doc>;
def hlsl_wave_any : OnCondition<(WaveActiveAnyTrue), WaveActiveAnyTrue.Doc, Bool>;
def hlsl_wave_all : OnCondition<(WaveActiveAllTrue), WaveActiveAllTrue.Doc, Bool>;
def hlsl_wave_ballot : OnCondition<(WaveActiveBallot), WaveActiveBallot.Doc, WaveMask>;
def hlsl_wave_count_bits : OnCondition<(WaveAllBitCount), WaveAllBitCount.Doc, Uint>;
def hlsl_wave_prefix_count_bits : OnCondition<(WavePrefixBitCount), WavePrefixBitCount.Doc, Uint>;
def hlsl_wave_all_equal
    : Passes<["x"], Anything, (WaveActiveAllEqual), WaveActiveAllEqual.Doc, Each<"BOOL">>;
def hlsl_wave_match : Passes<["x"], Numbers, (WaveMatch), WaveMatch.Doc, WaveMask>;
def hlsl_wave_read_lane_first : Passes<["x"], Anything, (WaveReadLaneFirst), WaveReadLaneFirst.Doc>;
def hlsl_wave_read_lane_at : Method<(takes Anything:$x, Uint:$lane), Same, WaveReadLaneAt.Doc,
                                    (WaveReadLaneAt $x, $lane)>;

// A call whose last operand says how integers are read.
class WithSignedness<dag call> {
  dag signed = !con(call, (!getdagop(call) SignedOpKind_Signed));
  dag body = (by_type signed, signed, !con(call, (!getdagop(call) SignedOpKind_Unsigned)));
}

foreach name = ["Sum", "Product", "Min", "Max"] in {
  defvar kind = !cast<DXILEnumValue>("WaveOpKind_" # name);
  def hlsl_wave_#!tolower(name)
      : Method<(takes Numbers:$x), Same, "The " # !tolower(name) # " of `x` over the active lanes.",
               WithSignedness<(WaveActiveOp $x, kind)>.body>;
  if !lt(kind.Value, WaveOpKind_Min.Value) then
    def hlsl_wave_prefix_#!tolower(name)
        : Method<(takes Numbers:$x), Same,
                 "The " # !tolower(name) # " of `x` over the active lanes below this one.",
                 WithSignedness<(WavePrefixOp $x, kind)>.body>;
}

foreach name = ["And", "Or", "Xor"] in
  def hlsl_wave_bit_#!tolower(name)
      : Method<(takes Integers:$x), Same, "Bitwise " # !tolower(name) # " over the active lanes.",
               (WaveActiveBit $x, !cast<DXILEnumValue>("WaveBitOpKind_" # name))>;

foreach name = ["Sum", "Product", "And", "Or", "Xor"] in {
  defvar kind = !cast<DXILEnumValue>("WaveMultiPrefixOpKind_" # name);
  defvar is_arithmetic = !or(!eq(name, "Sum"), !eq(name, "Product"));
  def hlsl_wave_multi_prefix_#!tolower(name)
      : Method<(takes !if(is_arithmetic, Numbers, Integers):$x, WaveMask:$mask), Same,
               "The " # !tolower(name) # " of `x` over the lanes of `mask` below this one.",
               WithSignedness<(WaveMultiPrefixOp $x, (parts $mask), kind)>.body>;
}
def hlsl_wave_multi_prefix_count_bits
    : Method<(takes Bool:$condition, WaveMask:$mask), Uint, WaveMultiPrefixBitCount.Doc,
             (WaveMultiPrefixBitCount $condition, (parts $mask))>;

def hlsl_quad_read_lane_at : Method<(takes Anything:$x, Uint:$lane), Same, QuadReadLaneAt.Doc,
                                    (QuadReadLaneAt $x, $lane)>;
foreach name = ["X", "Y", "Diagonal"] in {
  defvar kind = !cast<DXILEnumValue>("QuadOpKind_ReadAcross" # name);
  def hlsl_quad_read_across_#!tolower(name)
      : Method<(takes Numbers:$x), Same, "The value in the opposite lane of this quad.",
               (QuadOp $x, kind)>;
}
def hlsl_quad_any : Method<(takes Bool:$condition), Bool,
                           "Whether `condition` holds in some lane of this quad.",
                           (QuadVote $condition, QuadVoteOpKind_Any)>;
def hlsl_quad_all : Method<(takes Bool:$condition), Bool,
                           "Whether `condition` holds in every lane of this quad.",
                           (QuadVote $condition, QuadVoteOpKind_All)>;

// The inputs that an operation of their own reads. One that takes an operand reads that lane.

class ReadBy<string semantic, DXILOp operation> {
  string Semantic = semantic;
  DXILOp Operation = operation;
}
def : ReadBy<"SV_DispatchThreadID", ThreadId>;
def : ReadBy<"SV_GroupID", GroupId>;
def : ReadBy<"SV_GroupThreadID", ThreadIdInGroup>;
def : ReadBy<"SV_GroupIndex", FlattenedThreadIdInGroup>;
def : ReadBy<"SV_SampleIndex", SampleIndex>;
def : ReadBy<"SV_Coverage", Coverage>;
def : ReadBy<"SV_InnerCoverage", InnerCoverage>;
def : ReadBy<"SV_ViewID", ViewID>;
def : ReadBy<"SV_StartVertexLocation", StartVertexLocation>;
def : ReadBy<"SV_StartInstanceLocation", StartInstanceLocation>;
