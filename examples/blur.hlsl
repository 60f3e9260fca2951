// It uses nothing from hlsl.h, which some builds of clang lack.
StructuredBuffer<float> Samples : register(t0);
RWStructuredBuffer<float> Blurred : register(u0);

static const float Weights[3] = {0.25, 0.5, 0.25};

[numthreads(64, 1, 1)]
void main(unsigned id : SV_DispatchThreadID) {
  float sum = 0;
  for (unsigned i = 0; i < 3; i++)
    sum += Weights[i] * Samples[id + i];
  Blurred[id] = sum;
}
