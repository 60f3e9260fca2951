RWTexture2D<half4> H; RWBuffer<uint16_t2> U; RWStructuredBuffer<half3> S; Texture2D<half2> N;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { H[i.xx] = U[i].xyxy + S[i].xyzz + N[i.xx].x; }
