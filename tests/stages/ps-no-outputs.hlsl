RWByteAddressBuffer Counts;
void main(float4 position : SV_Position) {
  if (position.x < 4) discard;
  Counts.InterlockedAdd(0, 1);
}
