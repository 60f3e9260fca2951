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

// Origin, least distance, direction, greatest distance
defvar Ray = !listsplat(FloatTy, 8);
// Scene, flags, instance mask, hit group offset and stride, miss shader, ray, payload
defvar Trace = [HandleTy] # !listsplat(Int32Ty, 5) # Ray # [OverloadTy];

let since = DXIL1_3, marked = [ReadNone] in {
  let inStages = RayStages # [raygeneration, callable] in {
    def DispatchRaysIndex
        : Op<145, dispatchRaysIndex, "One coordinate of this thread in the dispatch of rays.">,
          Gives<Int32Ty, [Int8Ty]>;
    def DispatchRaysDimensions
        : Op<146, dispatchRaysDimensions, "One extent of the dispatch of rays.">,
          Gives<Int32Ty, [Int8Ty]>;
  }

  let inStages = RayStages in {
    def RayFlags : Op<144, rayFlags, "The flags that the ray was traced with.">, Gives<Int32Ty>;
    def WorldRayOrigin : Op<147, worldRayOrigin, "One coordinate of the ray's origin.">,
                         Gives<FloatTy, [Int8Ty]>;
    def WorldRayDirection : Op<148, worldRayDirection, "One coordinate of the ray's direction.">,
                            Gives<FloatTy, [Int8Ty]>;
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
          Gives<FloatTy, [Int8Ty]>;
    def ObjectRayDirection
        : Op<150, objectRayDirection, "One coordinate of the ray's direction in object space.">,
          Gives<FloatTy, [Int8Ty]>;
    def ObjectToWorld : Op<151, objectToWorld, "One entry of the object-to-world matrix.">,
                        Gives<FloatTy, [Int32Ty, Int8Ty]>;
    def WorldToObject : Op<152, worldToObject, "One entry of the world-to-object matrix.">,
                        Gives<FloatTy, [Int32Ty, Int8Ty]>;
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
                 Takes<Trace>;

  // Distance, kind, attributes
  let inStages = [library, intersection] in
  def ReportHit : Op<158, reportHit, "Offers a hit, and tells whether it was accepted.">,
                  Takes<[FloatTy, Int32Ty, OverloadTy], Int1Ty>;

  let inStages = TracingStages # [callable] in
  def CallShader : Op<159, callShader, "Runs a callable shader from the shader table.">,
                   Takes<[Int32Ty, OverloadTy]>;
}
