// The ray tracing pipeline.

foreach name = ["dispatchRaysIndex", "dispatchRaysDimensions", "rayFlags", "worldRayOrigin",
                "worldRayDirection", "rayTMin", "rayTCurrent", "instanceID", "instanceIndex",
                "geometryIndex", "primitiveIndex", "hitKind", "objectRayOrigin",
                "objectRayDirection", "objectToWorld", "worldToObject", "ignoreHit",
                "acceptHitAndEndSearch", "traceRay", "reportHit", "callShader"] in
  def ""#name : DXILOpClass;

// The stages that look at a hit, those that have a ray, and those that may start one.
defvar HitStages = [library, intersection, anyhit, closesthit];
defvar RayStages = HitStages # [miss];
defvar TracingStages = [library, raygeneration, closesthit, miss];

// A ray. Each family has its own spelling of `origin`, `t` and `direction`.
class RayIn<string origin, string t, string direction> {
  list<DXILOperand> all =
      !foreach(axis, ["X", "Y", "Z"], In<FloatTy, origin # "_" # axis, "Where the ray starts.">) #
      [In<FloatTy, t # "Min", "The least distance of a hit.">] #
      !foreach(axis, ["X", "Y", "Z"], In<FloatTy, direction # "_" # axis, "Where it points.">) #
      [In<FloatTy, t # "Max", "The greatest distance of a hit.">];
}
defvar TracedRay = RayIn<"Origin", "T", "Direction">.all;

class RayFlagsIn<string name>
    : In<Int32Ty, name, "How the ray is traced.", values = RayFlag, computed = true>;
class InstanceMaskIn<string name> : In<Int32Ty, name, "Which instances the ray can hit.">;
class GroupOffsetIn<string name> : In<Int32Ty, name, "The ray's offset among the hit groups.">;
class GroupStrideIn<string name> : In<Int32Ty, name, "How many hit groups each geometry has.">;
class MissShaderIn<string name> : In<Int32Ty, name, "The miss shader's position in its table.">;

def in_payload : In<OverloadTy, "payload", "The struct that the shaders share.">;
def in_hitKind : In<Int32Ty, "HitKind", "The application's number for this kind of hit.",
                    [Within<0, 127>], computed = true>;
def in_rayAxis : In<Int8Ty, "col", "0 for x, 1 for y or 2 for z.">;
defvar MatrixEntry = [In<Int32Ty, "row", "The row.">, In<Int8Ty, "col", "The column.">];

let since = DXIL1_3, marked = [ReadNone] in {
  let inStages = RayStages # [raygeneration, callable] in {
    def DispatchRaysIndex
        : Op<145, dispatchRaysIndex, "One coordinate of this thread in the dispatch of rays.">,
          Yields<Int32Ty, [in_rayAxis]>;
    def DispatchRaysDimensions
        : Op<146, dispatchRaysDimensions, "One extent of the dispatch of rays.">,
          Yields<Int32Ty, [in_rayAxis]>;
  }

  let inStages = RayStages in {
    def RayFlags : Op<144, rayFlags, "The flags that the ray was traced with.">, Gives<Int32Ty>;
    def WorldRayOrigin : Op<147, worldRayOrigin, "One coordinate of the ray's origin.">,
                         Yields<FloatTy, [in_rayAxis]>;
    def WorldRayDirection : Op<148, worldRayDirection, "One coordinate of the ray's direction.">,
                            Yields<FloatTy, [in_rayAxis]>;
    def RayTMin : Op<153, rayTMin, "The distance at which the ray starts.">, Gives<FloatTy>;
    // Reporting a hit changes it.
    let marked = [ReadOnly] in
    def RayTCurrent : Op<154, rayTCurrent, "The distance at which the ray ends so far.">,
                      Gives<FloatTy>;
  }

  let inStages = HitStages in {
    def InstanceID : Op<141, instanceID, "The application's id for the instance that was hit.">,
                     Gives<Int32Ty>;
    def InstanceIndex : Op<142, instanceIndex, "The hit instance's position in the scene.">,
                        Gives<Int32Ty>;
    let since = DXIL1_5 in
    def GeometryIndex : Op<213, geometryIndex, "The hit geometry's position in its instance.">,
                        Gives<Int32Ty>;
    def PrimitiveIndex : Op<161, primitiveIndex, "The hit primitive's position in its geometry.">,
                         Gives<Int32Ty>;
    def HitKind : Op<143, hitKind, "The kind that the hit was reported with.">, Gives<Int32Ty>;

    def ObjectRayOrigin
        : Op<149, objectRayOrigin, "One coordinate of the ray's origin in object space.">,
          Yields<FloatTy, [in_rayAxis]>;
    def ObjectRayDirection
        : Op<150, objectRayDirection, "One coordinate of the ray's direction in object space.">,
          Yields<FloatTy, [in_rayAxis]>;
    def ObjectToWorld : Op<151, objectToWorld, "One entry of the object-to-world matrix.">,
                        Yields<FloatTy, MatrixEntry>;
    def WorldToObject : Op<152, worldToObject, "One entry of the world-to-object matrix.">,
                        Yields<FloatTy, MatrixEntry>;
  }
}

let since = DXIL1_3, inStages = [anyhit], marked = [NoReturn] in {
  def IgnoreHit : Op<155, ignoreHit, "Leaves the shader and rejects the hit.">, Takes<[]>;
  def AcceptHitAndEndSearch
      : Op<156, acceptHitAndEndSearch, "Leaves the shader and makes this hit the final one.">,
        Takes<[]>;
}

let since = DXIL1_3, user_overload = UserStruct in {
  let inStages = TracingStages in
  def TraceRay : Op<157, traceRay, "Sends a ray through a scene and runs the shaders it meets.">,
                 Signature<[HandleIn<"AccelerationStructure", "The scene.">, RayFlagsIn<"RayFlags">,
                            InstanceMaskIn<"InstanceInclusionMask">,
                            GroupOffsetIn<"RayContributionToHitGroupIndex">,
                            GroupStrideIn<"MultiplierForGeometryContributionToShaderIndex">,
                            MissShaderIn<"MissShaderIndex">] # TracedRay # [in_payload]>;

  let inStages = [library, intersection] in
  def ReportHit : Op<158, reportHit, "Offers a hit, and tells whether it was accepted.">,
                  Signature<[In<FloatTy, "THit", "The hit's distance.">, in_hitKind,
                             In<OverloadTy, "Attributes", "What the hit's shaders are told.">],
                            Int1Ty>;

  let inStages = TracingStages # [callable] in
  def CallShader : Op<159, callShader, "Runs a callable shader from the shader table.">,
                   Signature<[In<Int32Ty, "ShaderIndex", "Its position in the table.">,
                              In<OverloadTy, "Parameter", "The struct that it is given.">]>;
}
