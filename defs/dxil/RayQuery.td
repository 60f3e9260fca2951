// Ray queries, which trace a ray from any stage. A query is an i32 handle.

foreach name = ["allocateRayQuery", "allocateRayQuery2", "rayQuery_TraceRayInline",
                "rayQuery_Proceed", "rayQuery_Abort", "rayQuery_CommitNonOpaqueTriangleHit",
                "rayQuery_CommitProceduralPrimitiveHit", "rayQuery_StateScalar",
                "rayQuery_StateVector", "rayQuery_StateMatrix"] in
  def ""#name : DXILOpClass;

def in_query : In<Int32Ty, "rayQueryHandle", "The query.">;

class FixedFlagsIn<string name, DXILEnum flags, string id>
    : In<Int32Ty, name, "Flags that hold for every ray of the query.",
         [DXILRule<id, (is_literal $this)>], flags, literal = true>;

let since = DXIL1_5 in {
  def AllocateRayQuery
      : Op<178, allocateRayQuery, "Makes a query with fixed ray flags.">,
        Signature<[FixedFlagsIn<"constRayFlags", RayFlag, "Decl.AllocateRayQueryFlagsAreConst">],
                  Int32Ty>;
  let since = DXIL1_9 in
  def AllocateRayQuery2
      : Op<258, allocateRayQuery2, "Makes a query with fixed ray flags and query flags.">,
        Signature<[FixedFlagsIn<"constRayFlags", RayFlag, "Decl.AllocateRayQuery2FlagsAreConst">,
                   FixedFlagsIn<"constRayQueryFlags", RayQueryFlag,
                                "Decl.AllocateRayQuery2FlagsAreConst">], Int32Ty>,
        Obeys<[DXILRule<"Decl.AllowOpacityMicromapsExpectedGivenForceOMM2State",
                        (has_all_bits $constRayQueryFlags, RayQueryFlag_AllowOpacityMicromaps),
                        [(has_all_bits $constRayFlags, RayFlag_ForceOMM2State)]>]>;

  def RayQuery_TraceRayInline
      : Op<179, rayQuery_TraceRayInline, "Gives a query its ray.">,
        Signature<[in_query, HandleIn<"accelerationStructure", "The scene.">,
                   RayFlagsIn<"rayFlags">, InstanceMaskIn<"instanceInclusionMask">] #
                  RayIn<"origin", "t", "direction">.all>;
  def RayQuery_Proceed
      : Op<180, rayQuery_Proceed, "Searches on, and tells whether a candidate awaits a decision.">,
        Yields<Int1Ty, [in_query]>;
  def RayQuery_Abort : Op<181, rayQuery_Abort, "Ends a query's search.">, Signature<[in_query]>;
  def RayQuery_CommitNonOpaqueTriangleHit
      : Op<182, rayQuery_CommitNonOpaqueTriangleHit, "Accepts the candidate triangle.">,
        Signature<[in_query]>;
  def RayQuery_CommitProceduralPrimitiveHit
      : Op<183, rayQuery_CommitProceduralPrimitiveHit, "Accepts the candidate at a distance.">,
        Signature<[in_query, In<FloatTy, "t", "The hit's distance.">]>;
}

class QueryScalar<int opcode, DXILOpParamType returned, string doc>
    : Op<opcode, rayQuery_StateScalar, doc>, Yields<returned, [in_query]>;

class QueryVector<int opcode, string vector>
    : Op<opcode, rayQuery_StateVector, "One coordinate of " # vector # ".">,
      Yields<FloatTy, [in_query, In<Int8Ty, "component", "0 for x, 1 for y or 2 for z.",
                                    [Within<0, 2>], literal = true>]>;

class QueryMatrix<int opcode, string matrix>
    : Op<opcode, rayQuery_StateMatrix, "One entry of " # matrix # ".">,
      Yields<FloatTy, [in_query, In<Int32Ty, "row", "The row.">,
                       In<Int8Ty, "col", "The column.", [Within<0, 3>], computed = true>]>;

// What a query tells of both its candidate and its committed hit. `opcodes` follows this order.
multiclass HitState<string hit, list<int> opcodes> {
  def ObjectToWorld3x4 : QueryMatrix<opcodes[0], hit # "'s object-to-world matrix">;
  def WorldToObject3x4 : QueryMatrix<opcodes[1], hit # "'s world-to-object matrix">;
  def TriangleFrontFace : QueryScalar<opcodes[2], Int1Ty, "Whether " # hit # " faces the ray.">;
  def TriangleBarycentrics : QueryVector<opcodes[3], hit # "'s place in its triangle">;
  def InstanceIndex : QueryScalar<opcodes[4], Int32Ty, "The position of " # hit # "'s instance.">;
  def InstanceID
      : QueryScalar<opcodes[5], Int32Ty, "The application's id for " # hit # "'s instance.">;
  def GeometryIndex : QueryScalar<opcodes[6], Int32Ty, "The position of " # hit # "'s geometry.">;
  def PrimitiveIndex : QueryScalar<opcodes[7], Int32Ty, "The position of " # hit # "'s primitive.">;
  def ObjectRayOrigin : QueryVector<opcodes[8], "the ray's origin in " # hit # "'s space">;
  def ObjectRayDirection : QueryVector<opcodes[9], "the ray's direction in " # hit # "'s space">;
  def InstanceContributionToHitGroupIndex
      : QueryScalar<opcodes[10], Int32Ty, "The hit group offset of " # hit # "'s instance.">;
}

let since = DXIL1_5, marked = [ReadOnly] in {
  def RayQuery_RayFlags : QueryScalar<195, Int32Ty, "The flags of a query's ray.">;
  def RayQuery_WorldRayOrigin : QueryVector<196, "the origin of a query's ray">;
  def RayQuery_WorldRayDirection : QueryVector<197, "the direction of a query's ray">;
  def RayQuery_RayTMin : QueryScalar<198, FloatTy, "The distance at which a query's ray starts.">;

  def RayQuery_CandidateType
      : QueryScalar<185, Int32Ty, "Whether the candidate is a triangle or procedural.">;
  def RayQuery_CandidateProceduralPrimitiveNonOpaque
      : QueryScalar<190, Int1Ty, "Whether the procedural candidate is not opaque.">;
  def RayQuery_CandidateTriangleRayT
      : QueryScalar<199, FloatTy, "The distance to the candidate triangle.">;
  defm RayQuery_Candidate
      : HitState<"the candidate", [186, 187, 191, 193, 201, 202, 203, 204, 205, 206, 214]>;

  def RayQuery_CommittedStatus
      : QueryScalar<184, Int32Ty, "What kind of hit is committed, if any.">;
  def RayQuery_CommittedRayT : QueryScalar<200, FloatTy, "The distance to the committed hit.">;
  defm RayQuery_Committed
      : HitState<"the committed hit", [188, 189, 192, 194, 207, 208, 209, 210, 211, 212, 215]>;
}
