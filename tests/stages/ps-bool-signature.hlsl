bool2 main(bool b : B, bool2 c[2] : C, bool front : SV_IsFrontFace, uint i : SV_PrimitiveID) : SV_Target {
  return bool2(b && front, c[i].y);
}
