// Reading textures through a sampler.

foreach name = ["sample", "sampleBias", "sampleLevel", "sampleGrad", "sampleCmp",
                "sampleCmpLevelZero", "sampleCmpLevel", "sampleCmpGrad", "sampleCmpBias",
                "textureGather", "textureGatherCmp", "textureGatherRaw", "calculateLOD",
                "texture2DMSGetSamplePosition", "writeSamplerFeedback",
                "writeSamplerFeedbackBias", "writeSamplerFeedbackLevel",
                "writeSamplerFeedbackGrad"] in
  def ""#name : DXILOpClass;

// Runs of arguments
defvar SamplePoint = [HandleTy, HandleTy] # !listsplat(FloatTy, 4); // Texture, sampler, coordinates
defvar Bias = [FloatTy];
defvar Level = [FloatTy];
defvar LevelClamp = [FloatTy];
defvar Gradients = !listsplat(FloatTy, 6);
defvar Threshold = [FloatTy];
defvar Channel = [Int32Ty];

// `rest` follows three texel offsets.
class Sampled<list<DXILOpParamType> rest, list<DXILOpParamType> texels = NarrowTexels>
    : Takes<SamplePoint # !listsplat(Int32Ty, 3) # rest, OverloadTy, texels>;

class Compared<list<DXILOpParamType> rest>
    : Sampled<Threshold # rest, [ResRetHalfTy, ResRetFloatTy]>;

// `rest` follows two texel offsets.
class Gathered<list<DXILOpParamType> rest, list<DXILOpParamType> texels = NarrowTexels>
    : Takes<SamplePoint # !listsplat(Int32Ty, 2) # rest, OverloadTy, texels>;

// The feedback map comes first.
class FedBack<list<DXILOpParamType> rest> : Takes<[HandleTy] # SamplePoint # rest>;

// The mip level comes from derivatives.
let marked = [ReadOnly], inStages = QuadStages in {
  def Sample : Op<60, sample, "Filters a texture at a point.">, Sampled<LevelClamp>;
  def SampleBias : Op<61, sampleBias, "Filters a texture, with the mip level shifted.">,
                   Sampled<Bias # LevelClamp>;
  def SampleCmp : Op<64, sampleCmp, "Compares texels with a value, and filters the outcomes.">,
                  Compared<LevelClamp>;
  let since = DXIL1_8 in
  def SampleCmpBias : Op<255, sampleCmpBias, "Compares and filters, with the mip level shifted.">,
                      Compared<Bias # LevelClamp>;

  // Texture, sampler, three coordinates, whether to clamp the level
  def CalculateLOD : Op<81, calculateLOD, "The mip level that sampling at a point would use.">,
                     Takes<[HandleTy, HandleTy] # !listsplat(OverloadTy, 3) # [Int1Ty], FloatTy,
                           [FloatTy]>;
}

// The mip level is given, or follows from the arguments.
let marked = [ReadOnly] in {
  def SampleLevel : Op<62, sampleLevel, "Filters a texture at a given mip level.">, Sampled<Level>;
  def SampleGrad : Op<63, sampleGrad, "Filters a texture with given gradients.">,
                   Sampled<Gradients # LevelClamp>;
  def SampleCmpLevelZero : Op<65, sampleCmpLevelZero, "Compares and filters at mip level 0.">,
                           Compared<[]>;
  let since = DXIL1_7 in
  def SampleCmpLevel : Op<224, sampleCmpLevel, "Compares and filters at a given mip level.">,
                       Compared<Level>;
  let since = DXIL1_8 in
  def SampleCmpGrad : Op<254, sampleCmpGrad, "Compares and filters with given gradients.">,
                      Compared<Gradients # LevelClamp>;

  def TextureGather : Op<73, textureGather, "One channel of the four texels around a point.">,
                      Gathered<Channel>;
  def TextureGatherCmp
      : Op<74, textureGatherCmp, "Compares each of the four texels around a point with a value.">,
        Gathered<Channel # Threshold>;
  let since = DXIL1_7 in
  def TextureGatherRaw
      : Op<223, textureGatherRaw, "The unconverted bits of the four texels around a point.">,
        Gathered<[], [ResRetInt16Ty, ResRetInt32Ty, ResRetInt64Ty]>;

  def Texture2DMSGetSamplePosition
      : Op<75, texture2DMSGetSamplePosition, "Where a sample of a multisampled texture lies.">,
        Takes<[HandleTy, Int32Ty], SamplePosTy>;
}

let since = DXIL1_5 in {
  let inStages = [pixel, library] in {
    def WriteSamplerFeedback
        : Op<174, writeSamplerFeedback, "Records the texels that sampling would read.">,
          FedBack<LevelClamp>;
    def WriteSamplerFeedbackBias
        : Op<175, writeSamplerFeedbackBias, "Records the texels read with the mip level shifted.">,
          FedBack<Bias # LevelClamp>;
  }
  def WriteSamplerFeedbackLevel
      : Op<176, writeSamplerFeedbackLevel, "Records the texels read at a given mip level.">,
        FedBack<Level>;
  def WriteSamplerFeedbackGrad
      : Op<177, writeSamplerFeedbackGrad, "Records the texels read with given gradients.">,
        FedBack<Gradients # LevelClamp>;
}
