groupshared float f[4]; groupshared uint u[2][2]; RWByteAddressBuffer B;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  float old; InterlockedExchange(f[i], 1.0, old); InterlockedCompareStoreFloatBitwise(f[1], old, 2);
  f[2] = asfloat(u[i][1]); u[1][i] = asuint(f[i]); u[0][0] = asuint(f[3]);
  B.Store(0, u[i][i]); B.InterlockedExchangeFloat(4, old, old);
}
