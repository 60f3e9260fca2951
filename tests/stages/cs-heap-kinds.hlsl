struct K { uint i; };
[numthreads(1, 1, 1)] void main() {
  ConstantBuffer<K> k = ResourceDescriptorHeap[0];
  RWTexture2D<float2> t = ResourceDescriptorHeap[k.i];
  RWStructuredBuffer<uint> s = ResourceDescriptorHeap[NonUniformResourceIndex(k.i + 1)];
  RWBuffer<uint64_t> w = ResourceDescriptorHeap[3];
  s[s.IncrementCounter()] = t[k.i.xx].y;
  InterlockedAdd(w[0], 1);
}
