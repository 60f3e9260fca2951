RWByteAddressBuffer B;
[numthreads(1, 1, 1)] void main() {
  uint a = B.Load(0);
  int16_t4 u = unpack_s8s16((int8_t4_packed)a);
  B.Store(0, pack_clamp_u8(u) + dot4add_u8packed(a, a, a) + dot2add(B.Load<half2>(4), half2(1, 2), 0.f));
  B.Store4(16, msad4(a, B.Load2(4), 0));
}
