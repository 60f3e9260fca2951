struct Nothing {}; RWStructuredBuffer<Nothing> N; RWBuffer<uint> B;
[numthreads(1, 1, 64)] void main() { uint count, stride; N.GetDimensions(count, stride); B[0] = count; }
