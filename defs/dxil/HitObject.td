// Hit objects, which hold a traced ray's outcome so that threads can be reordered before shading.

foreach name = ["TraceRay", "FromRayQuery", "FromRayQueryWithAttrs", "MakeMiss", "MakeNop",
                "Invoke", "StateScalar", "StateVector", "StateMatrix", "SetShaderTableIndex",
                "LoadLocalRootTableConstant", "Attributes"] in
  def hitObject_#name : DXILOpClass;
def maybeReorderThread : DXILOpClass;

def in_hitObject : In<HitObjectTy, "hitObject", "The hit object.",
                      [DXILRule<"Instr.UndefHitObject", (is_defined $this)>]>;

class PositionIn<string name, string doc, int last>
    : In<Int32Ty, name, doc, [Within<0, last, "Instr.OperandRange">], literal = true>;

class Initialized<dag test> : DXILRule<"Instr.NoReadingUninitialized", test>;
def AllInitialized : Initialized<(is_defined $every)>;

class HitScalar<int opcode, DXILOpParamType returned, string doc>
    : Op<opcode, hitObject_StateScalar, doc>, Yields<returned, [in_hitObject]>;

class HitVector<int opcode, string vector>
    : Op<opcode, hitObject_StateVector, "One coordinate of a hit object's " # vector # ".">,
      Yields<FloatTy, [in_hitObject, PositionIn<"component", "0 for x, 1 for y or 2 for z.", 2>]>;

class HitMatrix<int opcode, string matrix>
    : Op<opcode, hitObject_StateMatrix, "One entry of a hit object's " # matrix # " matrix.">,
      Yields<FloatTy, [in_hitObject, PositionIn<"row", "The row.", 2>,
                       PositionIn<"col", "The column.", 3>]>;

defvar UndefHint = "Instr.MayReorderThreadUndefCoherenceHintParam";

let since = DXIL1_9, inStages = [library, raygeneration] in
def MaybeReorderThread
    : Op<268, maybeReorderThread, "Lets the device regroup threads by hit object and hint.">,
      Signature<[in_hitObject,
                 In<Int32Ty, "coherenceHint", "Threads with equal hints belong together.",
                    [DXILRule<UndefHint, (is_defined $this),
                              [(fails (is_one_of $numCoherenceHintBitsFromLSB, 0))]>],
                    optional = true>,
                 In<Int32Ty, "numCoherenceHintBitsFromLSB", "How many of its low bits count.",
                    [DXILRule<UndefHint, (is_defined $this)>]>]>;

let since = DXIL1_9, inStages = TracingStages in {
  let user_overload = UserStruct in {
    def HitObject_TraceRay
        : Op<262, hitObject_TraceRay, "Traces a ray, but leaves its outcome unshaded.">,
          Signature<[HandleIn<"accelerationStructure", "The scene.",
                              [OfKind<[ResourceKind_RTAccelerationStructure],
                                      "Instr.ResourceKindForTraceRay">]>,
                     RayFlagsIn<"rayFlags">, InstanceMaskIn<"instanceInclusionMask">,
                     GroupOffsetIn<"rayContributionToHitGroupIndex">,
                     GroupStrideIn<"multiplierForGeometryContributionToHitGroupIndex">,
                     MissShaderIn<"missShaderIndex">] # TracedRay # [in_payload], HitObjectTy>,
          Obeys<[AllInitialized]>;
    def HitObject_Invoke
        : Op<267, hitObject_Invoke, "Runs a hit object's closest-hit or miss shader.">,
          Signature<[in_hitObject, in_payload]>, Obeys<[AllInitialized]>;

    let marked = [ReadOnly] in
    def HitObject_FromRayQueryWithAttrs
        : Op<264, hitObject_FromRayQueryWithAttrs, "A query's hit, with new kind and attributes.">,
          Signature<[in_query, in_hitKind, In<OverloadTy, "CommittedAttribs", "The attributes.">],
                    HitObjectTy>,
          Obeys<[AllInitialized]>;

    let marked = [ArgMemOnly] in
    def HitObject_Attributes
        : Op<289, hitObject_Attributes, "Copies a hit object's attributes into a struct.">,
          Signature<[In<HitObjectTy, "hitObject", "The hit object.">,
                     In<OverloadTy, "attributes", "Where they go.">]>;
  }

  let marked = [ReadOnly] in {
    def HitObject_FromRayQuery
        : Op<263, hitObject_FromRayQuery, "A hit object for a query's committed hit.">,
          Signature<[in_query], HitObjectTy>, Obeys<[AllInitialized]>;
    def HitObject_LoadLocalRootTableConstant
        : Op<288, hitObject_LoadLocalRootTableConstant, "Reads a word of the shader's record.">,
          Signature<[in_hitObject,
                     In<Int32Ty, "offset", "In bytes.",
                        [DXILRule<"Instr.ParamMultiple", (is_multiple_of $this, 4)>]>], Int32Ty>,
          Obeys<[AllInitialized]>;
  }

  let marked = [ReadNone] in {
    def HitObject_MakeMiss
        : Op<265, hitObject_MakeMiss, "A hit object for a ray that missed.">,
          Signature<[RayFlagsIn<"RayFlags">, MissShaderIn<"MissShaderIndex">] # TracedRay,
                    HitObjectTy>,
          Obeys<[Initialized<(is_defined $RayFlags)>, Initialized<(is_defined $MissShaderIndex)>]>;
    def HitObject_MakeNop : Op<266, hitObject_MakeNop, "A hit object that holds nothing.">,
                            Takes<[], HitObjectTy>;
    def HitObject_SetShaderTableIndex
        : Op<287, hitObject_SetShaderTableIndex, "A copy of a hit object with another shader.">,
          Signature<[in_hitObject, In<Int32Ty, "shaderTableIndex", "Its position in the table.">],
                    HitObjectTy>,
          Obeys<[AllInitialized]>;

    def HitObject_IsMiss : HitScalar<269, Int1Ty, "Whether a hit object holds a miss.">;
    def HitObject_IsHit : HitScalar<270, Int1Ty, "Whether a hit object holds a hit.">;
    def HitObject_IsNop : HitScalar<271, Int1Ty, "Whether a hit object holds nothing.">;
    def HitObject_RayFlags : HitScalar<272, Int32Ty, "The flags of a hit object's ray.">;
    def HitObject_RayTMin : HitScalar<273, FloatTy, "Where a hit object's ray starts.">;
    def HitObject_RayTCurrent : HitScalar<274, FloatTy, "Where a hit object's ray ends.">;

    def HitObject_WorldRayOrigin : HitVector<275, "ray origin">;
    def HitObject_WorldRayDirection : HitVector<276, "ray direction">;
    def HitObject_ObjectRayOrigin : HitVector<277, "ray origin in object space">;
    def HitObject_ObjectRayDirection : HitVector<278, "ray direction in object space">;
    def HitObject_ObjectToWorld3x4 : HitMatrix<279, "object-to-world">;
    def HitObject_WorldToObject3x4 : HitMatrix<280, "world-to-object">;

    def HitObject_GeometryIndex : HitScalar<281, Int32Ty, "The position of the geometry hit.">;
    def HitObject_InstanceIndex : HitScalar<282, Int32Ty, "The position of the instance hit.">;
    def HitObject_InstanceID
        : HitScalar<283, Int32Ty, "The application's id for the instance hit.">;
    def HitObject_PrimitiveIndex : HitScalar<284, Int32Ty, "The position of the primitive hit.">;
    def HitObject_HitKind : HitScalar<285, Int32Ty, "The kind of a hit object's hit.">;
    def HitObject_ShaderTableIndex
        : HitScalar<286, Int32Ty, "The position of a hit object's shader in the shader table.">;
  }
}
