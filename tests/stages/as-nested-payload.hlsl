struct Inner { float2x2 m; bool b; min16float2 h; }; struct Payload { Inner inner[2][3]; uint n; };
groupshared Payload p; RWBuffer<uint> B;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  p.inner[i][1] = (Inner)i; InterlockedAdd(p.n, B[i]);
  DispatchMesh(p.n, 1, 1, p);
}
