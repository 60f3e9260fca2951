cbuffer Big { float4 rows[4096]; }; RWBuffer<float4> B;
[numthreads(1024, 1, 1)] void main(uint i : SV_GroupIndex) { B[i] = rows[i] + rows[4095]; }
