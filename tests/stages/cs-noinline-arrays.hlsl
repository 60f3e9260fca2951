RWBuffer<float> B;
[noinline] float pick(float values[4], uint i) { return values[i]; }
[noinline] void fill(out float values[4]) { for (int i = 0; i < 4; i++) values[i] = B[i]; }
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { float v[4]; fill(v); B[0] = pick(v, i); }
