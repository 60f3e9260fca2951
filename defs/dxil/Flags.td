// Shader flags, which tell the runtime and the driver what a shader needs, and the operations that
// set them. Semantics.td has those that an input or an output sets. Those that follow from types
// and from declared resources are computed by the compiler.

// `position` is its bit in the entry point's flags.
class DXILShaderFlag<int position> {
  int Bit = position;
  int Feature = ?;
}

// A flag that the hardware must support. `feature` is its bit in the container's SFI0 part.
class FeatureFlag<int position, int feature> : DXILShaderFlag<position> {
  let Feature = feature;
}

def Flag_NoOptimisation        : DXILShaderFlag<0>;
def Flag_NoRefactoring         : DXILShaderFlag<1>;
def Flag_Doubles               : FeatureFlag<2, 0>;
def Flag_EarlyDepthStencil     : DXILShaderFlag<3>;
def Flag_RawBuffers            : DXILShaderFlag<4>;
// With Flag_Native16Bit, its feature is 18 instead.
def Flag_LowPrecision          : FeatureFlag<5, 4>;
def Flag_DoubleExtensions      : FeatureFlag<6, 5>;
def Flag_Msad                  : FeatureFlag<7, 6>;
def Flag_AllResourcesBound     : DXILShaderFlag<8>;
def Flag_ArrayIndex            : FeatureFlag<9, 13>;
def Flag_InnerCoverage         : FeatureFlag<10, 10>;
def Flag_StencilRef            : FeatureFlag<11, 9>;
def Flag_TiledResources        : FeatureFlag<12, 8>;
def Flag_TypedUAVLoads         : FeatureFlag<13, 11>;
def Flag_ManyUAVs              : FeatureFlag<15, 3>;
def Flag_UAVsAtEveryStage      : FeatureFlag<16, 2>;
def Flag_RasterizerOrder       : FeatureFlag<18, 12>;
def Flag_WaveOperations        : FeatureFlag<19, 14>;
def Flag_Int64                 : FeatureFlag<20, 15>;
def Flag_ViewID                : FeatureFlag<21, 16>;
def Flag_Barycentrics          : FeatureFlag<22, 17>;
def Flag_Native16Bit           : DXILShaderFlag<23>;
def Flag_ShadingRate           : FeatureFlag<24, 19>;
def Flag_RayQueries            : FeatureFlag<25, 20>;
def Flag_SamplerFeedback       : FeatureFlag<26, 21>;
def Flag_TypedInt64Atomics     : FeatureFlag<27, 22>;
def Flag_SharedInt64Atomics    : FeatureFlag<28, 23>;
def Flag_MeshDerivatives       : FeatureFlag<29, 24>;
def Flag_ResourceHeap          : FeatureFlag<30, 25>;
def Flag_SamplerHeap           : FeatureFlag<31, 26>;
def Flag_HeapInt64Atomics      : FeatureFlag<32, 28>;
def Flag_ResourcesDoNotAlias   : DXILShaderFlag<33>;
def Flag_AdvancedTextures      : FeatureFlag<34, 29>;
def Flag_WritableMultisampling : FeatureFlag<35, 30>;
def Flag_CompareGradientOrBias : FeatureFlag<37, 31>;
def Flag_StartLocations        : FeatureFlag<38, 32>;

// Which calls of an operation set a flag.
class DXILFlagCondition;
def Calls_Always             : DXILFlagCondition;
def Calls_Never              : DXILFlagCondition; // and they undo earlier calls of their function
def Calls_OnDouble           : DXILFlagCondition; // the result is a scalar double
def Calls_WithClamp          : DXILFlagCondition; // `clamp` is neither undef nor 0
def Calls_WithVariableOffset : DXILFlagCondition; // `offset0`, `offset1` or `offset2` is computed
def Calls_OnVectorUav        : DXILFlagCondition; // a typed UAV with more than one component
def Calls_OnTypedInt64       : DXILFlagCondition; // an i64 result, from a typed resource
def Calls_OnUndeclaredInt64  : DXILFlagCondition; // an i64 result, from no declared resource
def Calls_OfMultisampledUav  : DXILFlagCondition; // the result is the handle of such a UAV
def Calls_InResourceHeap     : DXILFlagCondition; // `samplerHeap` is false
def Calls_InSamplerHeap      : DXILFlagCondition; // `samplerHeap` is true

// These calls of `ops` set `flag`.
class DXILSetsFlag<DXILShaderFlag flag, list<DXILOp> ops, DXILFlagCondition calls = Calls_Always> {
  DXILShaderFlag Flag = flag;
  list<DXILOp> Operations = ops;
  DXILFlagCondition Calls = calls;
  // The first version of the validator that expects it.
  Version validator = DXIL1_0;
  list<DXILShaderStage> inStages = [all_stages];
}

def : DXILSetsFlag<Flag_DoubleExtensions, [Fma], Calls_OnDouble>;
def : DXILSetsFlag<Flag_Msad, [Msad]>;
def : DXILSetsFlag<Flag_InnerCoverage, [InnerCoverage]>;
def : DXILSetsFlag<Flag_ViewID, [ViewID]>;
def : DXILSetsFlag<Flag_Barycentrics, [AttributeAtVertex]>;
def : DXILSetsFlag<Flag_StartLocations, [StartVertexLocation, StartInstanceLocation]>;
def : DXILSetsFlag<Flag_RayQueries, [AllocateRayQuery, AllocateRayQuery2]>;
def : DXILSetsFlag<Flag_WaveOperations,
                   [WaveIsFirstLane, WaveGetLaneIndex, WaveGetLaneCount, WaveActiveAnyTrue,
                    WaveActiveAllTrue, WaveActiveAllEqual, WaveActiveBallot, WaveReadLaneAt,
                    WaveReadLaneFirst, WaveActiveOp, WaveActiveBit, WavePrefixOp, WaveAllBitCount,
                    WavePrefixBitCount, WaveMatch, WaveMultiPrefixOp, WaveMultiPrefixBitCount,
                    QuadReadLaneAt, QuadOp, QuadVote]>;

// Resources

def : DXILSetsFlag<Flag_ResourceHeap, [CreateHandleFromHeap], Calls_InResourceHeap>;
def : DXILSetsFlag<Flag_SamplerHeap, [CreateHandleFromHeap], Calls_InSamplerHeap>;
def : DXILSetsFlag<Flag_TypedUAVLoads, [TextureLoad, BufferLoad], Calls_OnVectorUav>;
def : DXILSetsFlag<Flag_TypedInt64Atomics, [AtomicBinOp, AtomicCompareExchange],
                   Calls_OnTypedInt64>;
def : DXILSetsFlag<Flag_HeapInt64Atomics, [AtomicBinOp, AtomicCompareExchange],
                   Calls_OnUndeclaredInt64>;
def : DXILSetsFlag<Flag_WritableMultisampling, [TextureStoreSample]>;
let validator = DXIL1_8 in
def : DXILSetsFlag<Flag_WritableMultisampling, [CreateHandle, AnnotateHandle],
                   Calls_OfMultisampledUav>;

// Sampling

defvar ClampedSamples = [Sample, SampleBias, SampleGrad, SampleCmp];
defvar ClampedComparisons = [SampleCmpBias, SampleCmpGrad];

def : DXILSetsFlag<Flag_TiledResources, [CheckAccessFullyMapped]>;
let validator = DXIL1_8 in
def : DXILSetsFlag<Flag_TiledResources, ClampedSamples # ClampedComparisons, Calls_WithClamp>;

def : DXILSetsFlag<Flag_AdvancedTextures, [SampleCmpLevel, TextureGatherRaw, TextureStoreSample]>;
def : DXILSetsFlag<Flag_AdvancedTextures,
                   ClampedSamples # ClampedComparisons # [SampleLevel, SampleCmpLevelZero, TextureLoad],
                   Calls_WithVariableOffset>;

// The validator goes by the last of these six operations in each function.
def : DXILSetsFlag<Flag_CompareGradientOrBias, ClampedComparisons>;
def : DXILSetsFlag<Flag_CompareGradientOrBias, ClampedSamples, Calls_Never>;

let validator = DXIL1_9 in
def : DXILSetsFlag<Flag_SamplerFeedback, [WriteSamplerFeedback, WriteSamplerFeedbackBias,
                                          WriteSamplerFeedbackLevel, WriteSamplerFeedbackGrad]>;

// These operations also need validator 1.8 in a compute, mesh or amplification shader.
let inStages = [mesh, amplification] in
def : DXILSetsFlag<Flag_MeshDerivatives, [DerivCoarseX, DerivCoarseY, DerivFineX, DerivFineY,
                                          CalculateLOD, Sample, SampleBias, SampleCmp, SampleCmpBias]>;
