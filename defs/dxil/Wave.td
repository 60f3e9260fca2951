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
defvar LaneMask = !listsplat(Int32Ty, 4);

// The constants that choose what an operation does.
def Fold { int Sum = 0; int Product = 1; int Min = 2; int Max = 3; }
def BitFold { int And = 0; int Or = 1; int Xor = 2; }
def Sign { int Signed = 0; int Unsigned = 1; }
def Across { int X = 0; int Y = 1; int Diagonal = 2; }

// The intrinsic's one argument, then constants.
class Choosing<Intrinsic source, list<int> choices>
    : IntrinSelect<source, !listconcat([IntrinArgIndex<0>],
                                       !foreach(choice, choices, IntrinArgI8<choice>))>;

// Lanes

def WaveIsFirstLane : Op<110, waveIsFirstLane, "Whether this is the lowest active lane.">,
                      Takes<[], Int1Ty>, From<int_dx_wave_is_first_lane>;

let marked = [ReadOnly] in
def WaveGetLaneIndex : Op<111, waveGetLaneIndex, "This lane's position in its wave.">,
                       Takes<[], Int32Ty>, From<int_dx_wave_getlaneindex>;

let marked = [ReadNone] in
def WaveGetLaneCount : Op<112, waveGetLaneCount, "How many lanes a wave has, active or not.">,
                       Takes<[], Int32Ty>;

// Votes

def WaveActiveAnyTrue : Op<113, waveAnyTrue, "Whether a condition holds in some active lane.">,
                        Takes<[Int1Ty], Int1Ty>, From<int_dx_wave_any>, NamedInDXIL<"WaveAnyTrue">;
def WaveActiveAllTrue : Op<114, waveAllTrue, "Whether a condition holds in every active lane.">,
                        Takes<[Int1Ty], Int1Ty>, From<int_dx_wave_all>, NamedInDXIL<"WaveAllTrue">;
def WaveActiveBallot : Op<116, waveActiveBallot, "A mask of the lanes where a condition holds.">,
                       Takes<[Int1Ty], Fouri32s>, From<int_dx_wave_ballot>;
def WaveAllBitCount : Op<135, waveAllOp, "In how many active lanes a condition holds.">,
                      Takes<[Int1Ty], Int32Ty>, From<int_dx_wave_active_countbits>;
def WavePrefixBitCount : Op<136, wavePrefixOp, "In how many lower lanes a condition holds.">,
                         Takes<[Int1Ty], Int32Ty>, From<int_dx_wave_prefix_bit_count>;

let since = DXIL1_5 in
def WaveMultiPrefixBitCount
    : Op<167, waveMultiPrefixBitCount, "In how many lower lanes of a mask a condition holds.">,
      Takes<[Int1Ty] # LaneMask, Int32Ty>;

// Values

let onVectors = true in {
  def WaveActiveAllEqual
      : Op<115, waveActiveAllEqual, "Whether every active lane has the same value.">,
        Takes<[OverloadTy], Int1Ty, LaneValues>, From<int_dx_wave_all_equal>;
  def WaveReadLaneAt : Op<117, waveReadLaneAt, "The value in a given lane.">,
                       Takes<[OverloadTy, Int32Ty], OverloadTy, LaneValues>,
                       From<int_dx_wave_readlane>;
  def WaveReadLaneFirst : Op<118, waveReadLaneFirst, "The value in the lowest active lane.">,
                          Takes<[OverloadTy], OverloadTy, LaneValues>;

  def WaveActiveOp : Op<119, waveActiveOp, "Sum, product, minimum or maximum over active lanes.">,
                     Takes<[OverloadTy, Int8Ty, Int8Ty], OverloadTy, LaneValues>, Literal<[1, 2]> {
    let intrinsics = [
      Choosing<int_dx_wave_reduce_sum, [Fold.Sum, Sign.Signed]>,
      Choosing<int_dx_wave_reduce_usum, [Fold.Sum, Sign.Unsigned]>,
      Choosing<int_dx_wave_product, [Fold.Product, Sign.Signed]>,
      Choosing<int_dx_wave_uproduct, [Fold.Product, Sign.Unsigned]>,
      Choosing<int_dx_wave_reduce_min, [Fold.Min, Sign.Signed]>,
      Choosing<int_dx_wave_reduce_umin, [Fold.Min, Sign.Unsigned]>,
      Choosing<int_dx_wave_reduce_max, [Fold.Max, Sign.Signed]>,
      Choosing<int_dx_wave_reduce_umax, [Fold.Max, Sign.Unsigned]>,
    ];
  }

  def WaveActiveBit : Op<120, waveActiveBit, "Bitwise and, or, or xor over the active lanes.">,
                      Takes<[OverloadTy, Int8Ty], OverloadTy, LaneInts>, Literal<[1]> {
    let intrinsics = [
      Choosing<int_dx_wave_reduce_and, [BitFold.And]>,
      Choosing<int_dx_wave_reduce_or, [BitFold.Or]>,
      Choosing<int_dx_wave_reduce_xor, [BitFold.Xor]>,
    ];
  }

  def WavePrefixOp : Op<121, wavePrefixOp, "Sum or product over the active lanes below this one.">,
                     Takes<[OverloadTy, Int8Ty, Int8Ty], OverloadTy, LaneNumbers>, Literal<[1, 2]> {
    let intrinsics = [
      Choosing<int_dx_wave_prefix_sum, [Fold.Sum, Sign.Signed]>,
      Choosing<int_dx_wave_prefix_usum, [Fold.Sum, Sign.Unsigned]>,
      Choosing<int_dx_wave_prefix_product, [Fold.Product, Sign.Signed]>,
      Choosing<int_dx_wave_prefix_uproduct, [Fold.Product, Sign.Unsigned]>,
    ];
  }

  let since = DXIL1_5 in {
    def WaveMatch : Op<165, waveMatch, "A mask of the lanes that have this lane's value.">,
                    Takes<[OverloadTy], Fouri32s, LaneNumbers>;
    def WaveMultiPrefixOp
        : Op<166, waveMultiPrefixOp, "Folds a value over the lower lanes of a mask.">,
          Takes<[OverloadTy] # LaneMask # [Int8Ty, Int8Ty], OverloadTy, LaneNumbers>,
          Literal<[5, 6]>;
  }
}

// Quads

let inStages = QuadStages in {
  let onVectors = true in {
    def QuadReadLaneAt : Op<122, quadReadLaneAt, "The value in a given lane of this quad.">,
                         Takes<[OverloadTy, Int32Ty], OverloadTy, LaneValues>;

    def QuadOp : Op<123, quadOp, "The value in the opposite lane of this quad, in a direction.">,
                 Takes<[OverloadTy, Int8Ty], OverloadTy, LaneNumbers>, Literal<[1]> {
      let intrinsics = [
        Choosing<int_dx_quad_read_across_x, [Across.X]>,
        Choosing<int_dx_quad_read_across_y, [Across.Y]>,
        Choosing<int_dx_quad_read_across_diagonal, [Across.Diagonal]>,
      ];
    }
  }

  let since = DXIL1_7 in
  def QuadVote : Op<222, quadVote, "Whether a condition holds in some, or all, lanes of a quad.">,
                 Gives<Int1Ty, [Int1Ty, Int8Ty]>, Literal<[1]>;
}
