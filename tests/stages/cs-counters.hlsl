AppendStructuredBuffer<float4> Alive; ConsumeStructuredBuffer<float4> Dead; RWStructuredBuffer<uint> Lists[4];
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  Alive.Append(Dead.Consume());
  Lists[NonUniformResourceIndex(i)][Lists[1].IncrementCounter()] = i;
}
