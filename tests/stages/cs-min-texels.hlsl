RWTexture2D<min16float4> H; Buffer<min16uint2> U; RWStructuredBuffer<min16int3> S;
cbuffer K { min16float k; min10float j; min12int m; };
groupshared min16float cache[4];
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  cache[i] = k + j + m;
  H[i.xx] = U[i].xyxy + S[i].xyzz + cache[3 - i];
}
