RaytracingAccelerationStructure Scene;
float4 main(float3 at : A) : SV_Position {
  RayQuery<RAY_FLAG_NONE> q[2]; RayDesc ray = {at, 0, at, 9};
  q[1].TraceRayInline(Scene, 0, 255, ray);
  while (q[1].Proceed()) q[1].CommitNonOpaqueTriangleHit();
  return q[1].CommittedWorldToObject3x4()[1];
}
