struct Payload { float4 v; uint n[2]; }; struct All { uint pad; Payload p[2]; };
groupshared All all;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  all.p[i].v = i; all.p[1].n[i] = all.pad;
  DispatchMesh(1, 1, 1, all.p[i]);
}
