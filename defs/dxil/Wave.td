// Exchanges between the lanes of a wave or of a quad.

foreach name = ["waveIsFirstLane", "waveGetLaneIndex", "waveGetLaneCount", "waveAnyTrue",
                "waveAllTrue", "waveActiveAllEqual", "waveActiveBallot", "waveReadLaneAt",
                "waveReadLaneFirst", "waveActiveOp", "waveActiveBit", "wavePrefixOp", "waveAllOp",
                "waveMatch", "waveMultiPrefixOp", "waveMultiPrefixBitCount", "quadReadLaneAt",
                "quadOp", "quadVote"] in
  def ""#name : DXILOpClass;

defvar LaneInts = [Int8Ty] # Ints;
defvar LaneNumbers = Floats # LaneInts;
defvar LaneValues = Floats # [Int1Ty] # LaneInts;

def in_cond : In<Int1Ty, "cond", "This lane's condition.">;
def in_laneCondition : In<Int1Ty, "value", "This lane's condition.">;
def in_laneValue : In<OverloadTy, "value", "This lane's value.">;
def in_signedness : In<Int8Ty, "sop", "How integers are read.", values = SignedOpKind,
                       literal = true>;
defvar LaneSet = !foreach(word, !range(4),
                          In<Int32Ty, "mask" # word, "Word " # word # " of the mask of lanes.">);

class KindIn<DXILEnum kinds, list<DXILRule> checks = []>
    : In<Int8Ty, "op", "What is computed.", checks, kinds, literal = true>;

// The intrinsic's one argument, then constants.
class Selecting<Intrinsic source, list<DXILEnumValue> choices>
    : IntrinSelect<source, !listconcat([IntrinArgIndex<0>],
                                       !foreach(choice, choices, IntrinArgI8<choice.Value>))>;

// Lanes

def WaveIsFirstLane : Op<110, waveIsFirstLane, "Whether this is the lowest active lane.">,
                      Takes<[], Int1Ty>, From<int_dx_wave_is_first_lane>;

let marked = [ReadOnly] in
def WaveGetLaneIndex : Op<111, waveGetLaneIndex, "This lane's position in its wave.">,
                       Takes<[], Int32Ty>, From<int_dx_wave_getlaneindex>;

let marked = [ReadNone] in
def WaveGetLaneCount : Op<112, waveGetLaneCount, "How many lanes a wave has, active or not.">,
                       Takes<[], Int32Ty>, From<int_dx_wave_get_lane_count>;

// Votes

def WaveActiveAnyTrue : Op<113, waveAnyTrue, "Whether a condition holds in some active lane.">,
                        Signature<[in_cond], Int1Ty>, From<int_dx_wave_any>,
                        NamedInDXIL<"WaveAnyTrue">;
def WaveActiveAllTrue : Op<114, waveAllTrue, "Whether a condition holds in every active lane.">,
                        Signature<[in_cond], Int1Ty>, From<int_dx_wave_all>,
                        NamedInDXIL<"WaveAllTrue">;
def WaveActiveBallot : Op<116, waveActiveBallot, "A mask of the lanes where a condition holds.">,
                       Signature<[in_cond], Fouri32s>, From<int_dx_wave_ballot>;
def WaveAllBitCount : Op<135, waveAllOp, "In how many active lanes a condition holds.">,
                      Signature<[in_laneCondition], Int32Ty>, From<int_dx_wave_active_countbits>;
def WavePrefixBitCount : Op<136, wavePrefixOp, "In how many lower lanes a condition holds.">,
                         Signature<[in_laneCondition], Int32Ty>, From<int_dx_wave_prefix_bit_count>;

let since = DXIL1_5 in
def WaveMultiPrefixBitCount
    : Op<167, waveMultiPrefixBitCount, "In how many lower lanes of a mask a condition holds.">,
      Signature<[in_laneCondition] # LaneSet, Int32Ty>;

// Values

def SumOrProduct : DXILRule<"Documented.PrefixOperation",
                            (is_one_of $this, WaveOpKind_Sum, WaveOpKind_Product)>;

let onVectors = true in {
  def WaveActiveAllEqual
      : Op<115, waveActiveAllEqual, "Whether every active lane has the same value.">,
        Signature<[in_laneValue], Int1Ty, LaneValues>, From<int_dx_wave_all_equal>;
  def WaveReadLaneAt : Op<117, waveReadLaneAt, "The value in a given lane.">,
                       Signature<[in_laneValue, In<Int32Ty, "lane", "The lane to read.">],
                                 OverloadTy, LaneValues>,
                       From<int_dx_wave_readlane>;
  def WaveReadLaneFirst : Op<118, waveReadLaneFirst, "The value in the lowest active lane.">,
                          Signature<[in_laneValue], OverloadTy, LaneValues>;

  def WaveActiveOp : Op<119, waveActiveOp, "Sum, product, minimum or maximum over active lanes.">,
                     Signature<[in_laneValue, KindIn<WaveOpKind>, in_signedness], OverloadTy,
                               LaneValues> {
    let intrinsics = [
      Selecting<int_dx_wave_reduce_sum, [WaveOpKind_Sum, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_reduce_usum, [WaveOpKind_Sum, SignedOpKind_Unsigned]>,
      Selecting<int_dx_wave_product, [WaveOpKind_Product, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_uproduct, [WaveOpKind_Product, SignedOpKind_Unsigned]>,
      Selecting<int_dx_wave_reduce_min, [WaveOpKind_Min, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_reduce_umin, [WaveOpKind_Min, SignedOpKind_Unsigned]>,
      Selecting<int_dx_wave_reduce_max, [WaveOpKind_Max, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_reduce_umax, [WaveOpKind_Max, SignedOpKind_Unsigned]>,
    ];
  }

  def WaveActiveBit : Op<120, waveActiveBit, "Bitwise and, or, or xor over the active lanes.">,
                      Signature<[in_laneValue, KindIn<WaveBitOpKind>], OverloadTy, LaneInts> {
    let intrinsics = [
      Selecting<int_dx_wave_reduce_and, [WaveBitOpKind_And]>,
      Selecting<int_dx_wave_reduce_or, [WaveBitOpKind_Or]>,
      Selecting<int_dx_wave_reduce_xor, [WaveBitOpKind_Xor]>,
    ];
  }

  def WavePrefixOp : Op<121, wavePrefixOp, "Sum or product over the active lanes below this one.">,
                     Signature<[in_laneValue, KindIn<WaveOpKind, [SumOrProduct]>, in_signedness],
                               OverloadTy, LaneNumbers> {
    let intrinsics = [
      Selecting<int_dx_wave_prefix_sum, [WaveOpKind_Sum, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_prefix_usum, [WaveOpKind_Sum, SignedOpKind_Unsigned]>,
      Selecting<int_dx_wave_prefix_product, [WaveOpKind_Product, SignedOpKind_Signed]>,
      Selecting<int_dx_wave_prefix_uproduct, [WaveOpKind_Product, SignedOpKind_Unsigned]>,
    ];
  }

  let since = DXIL1_5 in {
    def WaveMatch : Op<165, waveMatch, "A mask of the lanes that have this lane's value.">,
                    Signature<[in_laneValue], Fouri32s, LaneNumbers>;
    def WaveMultiPrefixOp
        : Op<166, waveMultiPrefixOp, "Folds a value over the lower lanes of a mask.">,
          Signature<[in_laneValue] # LaneSet # [KindIn<WaveMultiPrefixOpKind>, in_signedness],
                    OverloadTy, LaneNumbers>;
  }
}

// Quads

let inStages = QuadStages in {
  let onVectors = true in {
    def QuadReadLaneAt : Op<122, quadReadLaneAt, "The value in a given lane of this quad.">,
                         Signature<[in_laneValue, In<Int32Ty, "quadLane", "The lane to read.",
                                                     [Within<0, 3>], computed = true>],
                                   OverloadTy, LaneValues>;

    def QuadOp : Op<123, quadOp, "The value in the opposite lane of this quad, in a direction.">,
                 Signature<[in_laneValue, KindIn<QuadOpKind>], OverloadTy, LaneNumbers> {
      let intrinsics = [
        Selecting<int_dx_quad_read_across_x, [QuadOpKind_ReadAcrossX]>,
        Selecting<int_dx_quad_read_across_y, [QuadOpKind_ReadAcrossY]>,
        Selecting<int_dx_quad_read_across_diagonal, [QuadOpKind_ReadAcrossDiagonal]>,
      ];
    }
  }

  let since = DXIL1_7 in
  def QuadVote : Op<222, quadVote, "Whether a condition holds in some, or all, lanes of a quad.">,
                 Yields<Int1Ty, [in_cond, KindIn<QuadVoteOpKind>]>;
}
