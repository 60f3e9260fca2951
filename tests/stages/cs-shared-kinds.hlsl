struct Cell { half3 a; bool b; double2 c; int64_t d[2]; };
groupshared Cell cells[4]; groupshared float4x4 m[2]; groupshared uint16_t small[5];
RWByteAddressBuffer B;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  cells[i] = (Cell)i; m[i] = B.Load(64); small[i] = i;
  AllMemoryBarrierWithGroupSync();
  B.Store<double2>(0, cells[3 - i].c + cells[i].a.y + cells[1].d[i] + cells[2].b); B.Store(128, m[1][i][i] + small[4]);
}
