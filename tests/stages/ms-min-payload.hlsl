struct V { float4 p : SV_Position; }; struct Payload { min16float3 h; min16uint u; };
groupshared min16float cache[3];
[outputtopology("line")] [numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex, in payload Payload p, out vertices V v[2], out indices uint2 t[1]) {
  cache[i] = p.h.z;
  if (p.u == 0) return;
  SetMeshOutputCounts(2, 1);
  v[i].p = cache[1]; t[0] = uint2(0, 1);
}
