RWStructuredBuffer<uint> Lists[4];
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  Lists[2][Lists[0].IncrementCounter()] = Lists[1].DecrementCounter();
}
