// Reading textures through a sampler.

foreach name = ["sample", "sampleBias", "sampleLevel", "sampleGrad", "sampleCmp",
                "sampleCmpLevelZero", "sampleCmpLevel", "sampleCmpGrad", "sampleCmpBias",
                "textureGather", "textureGatherCmp", "textureGatherRaw", "calculateLOD",
                "texture2DMSGetSamplePosition", "writeSamplerFeedback",
                "writeSamplerFeedbackBias", "writeSamplerFeedbackLevel",
                "writeSamplerFeedbackGrad"] in
  def ""#name : DXILOpClass;

// Operands

defvar FilteredKinds = !listremove(TextureKinds, MultisampledKinds);
defvar ComparedKinds = !listremove(FilteredKinds, [ResourceKind_Texture3D]);
defvar GatheredKinds = [ResourceKind_Texture2D, ResourceKind_Texture2DArray] # CubeKinds;

defvar FloatComponents = [ComponentType_F16, ComponentType_F32, ComponentType_SNormF16,
                          ComponentType_UNormF16, ComponentType_SNormF32, ComponentType_UNormF32];
defvar IntComponents = [ComponentType_I16, ComponentType_U16, ComponentType_I32, ComponentType_U32];

class MadeOf<list<DXILEnumValue> types, list<dag> conditions = []>
    : DXILRule<"Instr.SampleCompType", (has_component $this, types), conditions>;

class TextureIn<string name, list<DXILKind> kinds, string id, list<DXILRule> checks = []>
    : HandleIn<name, "The texture.",
               [OfClass<[ResourceClass_SRV], "Instr.ResourceClassForSamplerGather">,
                OfKind<kinds, id>] # checks>;

class SamplerIn<dag test, string id, list<dag> conditions = []>
    : HandleIn<"sampler", "The sampler.",
               [OfClass<[ResourceClass_Sampler], id>, DXILRule<id, test, conditions>]>;
def in_filteringSampler : SamplerIn<(fails (is_comparison $this)), "Instr.SamplerModeForSample">;
def in_comparingSampler : SamplerIn<(is_comparison $this), "Instr.SamplerModeForSampleC">;
def in_anySampler : HandleIn<"sampler", "The sampler.">;

defvar TexturePoint = !foreach(axis, !range(4),
                               CoordinateIn<FloatTy, "coord", axis, KindsWith<axis>.coordinate>);
defvar TextureGradients = !listflatten(!foreach(along, ["x", "y"], !foreach(axis, !range(3),
    CoordinateIn<FloatTy, "dd" # along, axis, KindsWith<axis>.gradient, "Documented.Gradients",
                 "Documented.Gradients", "The change along " # along # " in coordinate">)));

def in_bias : In<FloatTy, "bias", "What is added to the mip level.",
                 [DXILRule<"Instr.ImmBiasForSampleB", (is_between_hundredths $this, -1600, 1599)>]>;
def in_lod : In<FloatTy, "lod", "The mip level.">;
def in_clamp : In<FloatTy, "clamp", "The least mip level that is used.", optional = true>;
def in_compareValue : In<FloatTy, "compareValue", "What each texel is compared with.">;
def in_channel : In<Int32Ty, "channel", "The component that is read, from 0 to 3.",
                    [DXILRule<"Documented.OperandRange", (is_literal $this)>, Within<0, 3>]>;

class Filters<list<DXILOperand> rest>
    : Signature<[TextureIn<"srv", FilteredKinds, "Instr.ResourceKindForSample",
                           [MadeOf<FloatComponents, [(fails (since_version DXIL1_7))]>,
                            MadeOf<FloatComponents # IntComponents>]>, in_filteringSampler] #
                TexturePoint # OffsetsIn<3, SmallLiteral>.all # rest, OverloadTy, NarrowTexels>;

class Compares<list<DXILOperand> rest>
    : Signature<[TextureIn<"srv", ComparedKinds, "Instr.ResourceKindForSampleC",
                           [MadeOf<FloatComponents>]>, in_comparingSampler] #
                TexturePoint # OffsetsIn<3, SmallLiteral>.all # [in_compareValue] # rest,
                OverloadTy, [ResRetHalfTy, ResRetFloatTy]>;

class Gathers<DXILOperand sampler, list<DXILOperand> rest>
    : Signature<[TextureIn<"srv", GatheredKinds, "Instr.ResourceKindForGather">, sampler] #
                TexturePoint # OffsetsIn<2, []>.all # [in_channel] # rest,
                OverloadTy, NarrowTexels>,
      Obeys<[DXILRule<"Instr.ResourceOffsetTooMany", (fails (is_defined $offset0)),
                      [(has_kind $first, CubeKinds)]>]>;

class FeedsBack<list<DXILOperand> rest>
    : Signature<[HandleIn<"feedbackTex", "The feedback map.">,
                 HandleIn<"sampledTex", "The texture.">, in_anySampler] #
                UncheckedIn<FloatTy, "c", "Coordinate", 4>.all # rest>;

// The mip level comes from derivatives.
let marked = [ReadOnly] in {
  def Sample : Op<60, sample, "Filters a texture at a point.">, Filters<[in_clamp]>, ComparesQuad;
  def SampleBias : Op<61, sampleBias, "Filters a texture, with the mip level shifted.">,
                   Filters<[in_bias, in_clamp]>, ComparesQuad;
  def SampleCmp : Op<64, sampleCmp, "Compares texels with a value, and filters the outcomes.">,
                  Compares<[in_clamp]>, ComparesQuad;
  let since = DXIL1_8 in
  def SampleCmpBias : Op<255, sampleCmpBias, "Compares and filters, with the mip level shifted.">,
                      Compares<[in_bias, in_clamp]>, ComparesQuad<DXIL1_8>;

  def CalculateLOD
      : Op<81, calculateLOD, "The mip level that sampling at a point would use.">,
        Signature<[TextureIn<"handle", FilteredKinds, "Instr.ResourceKindForCalcLOD">,
                   SamplerIn<(fails (is_comparison $this)), "Instr.SamplerModeForLOD",
                             [(fails (since_version DXIL1_8))]>] #
                  !foreach(axis, !range(3),
                           CoordinateIn<OverloadTy, "coord", axis, KindsWith<axis>.gradient>) #
                  [In<Int1Ty, "clamped", "Whether it is limited to the levels that exist.">],
                  FloatTy, [FloatTy]>,
        ComparesQuad;
}

// The mip level is given, or follows from the arguments.
let marked = [ReadOnly] in {
  def SampleLevel : Op<62, sampleLevel, "Filters a texture at a given mip level.">,
                    Filters<[In<FloatTy, "LOD", "The mip level.">]>;
  def SampleGrad : Op<63, sampleGrad, "Filters a texture with given gradients.">,
                   Filters<TextureGradients # [in_clamp]>;
  def SampleCmpLevelZero : Op<65, sampleCmpLevelZero, "Compares and filters at mip level 0.">,
                           Compares<[]>;
  let since = DXIL1_7 in
  def SampleCmpLevel : Op<224, sampleCmpLevel, "Compares and filters at a given mip level.">,
                       Compares<[in_lod]>;
  let since = DXIL1_8 in
  def SampleCmpGrad : Op<254, sampleCmpGrad, "Compares and filters with given gradients.">,
                      Compares<TextureGradients # [in_clamp]>;

  def TextureGather : Op<73, textureGather, "One channel of the four texels around a point.">,
                      Gathers<in_filteringSampler, []>;
  def TextureGatherCmp
      : Op<74, textureGatherCmp, "Compares each of the four texels around a point with a value.">,
        Gathers<in_comparingSampler, [in_compareValue]>;
  let since = DXIL1_7 in
  def TextureGatherRaw
      : Op<223, textureGatherRaw, "The unconverted bits of the four texels around a point.">,
        Signature<[HandleIn<"srv", "The texture.">, in_anySampler] #
                  UncheckedIn<FloatTy, "coord", "Coordinate", 4>.all #
                  UncheckedIn<Int32Ty, "offset", "Texels added to coordinate", 2, needed = 0>.all,
                  OverloadTy, [ResRetInt16Ty, ResRetInt32Ty, ResRetInt64Ty]>;

  def Texture2DMSGetSamplePosition
      : Op<75, texture2DMSGetSamplePosition, "Where a sample of a multisampled texture lies.">,
        Signature<[HandleIn<"srv", "The texture.">, in_sample], SamplePosTy>;
}

let since = DXIL1_5 in {
  let inStages = [pixel, library] in {
    def WriteSamplerFeedback
        : Op<174, writeSamplerFeedback, "Records the texels that sampling would read.">,
          FeedsBack<[in_clamp]>;
    def WriteSamplerFeedbackBias
        : Op<175, writeSamplerFeedbackBias, "Records the texels read with the mip level shifted.">,
          FeedsBack<[In<FloatTy, "bias", "What is added to the mip level.">, in_clamp]>;
  }
  def WriteSamplerFeedbackLevel
      : Op<176, writeSamplerFeedbackLevel, "Records the texels read at a given mip level.">,
        FeedsBack<[in_lod]>;
  def WriteSamplerFeedbackGrad
      : Op<177, writeSamplerFeedbackGrad, "Records the texels read with given gradients.">,
        FeedsBack<UncheckedIn<FloatTy, "ddx", "The change along x in coordinate", 3>.all #
                  UncheckedIn<FloatTy, "ddy", "The change along y in coordinate", 3>.all #
                  [in_clamp]>;
}
