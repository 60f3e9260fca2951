float main(uint i : I, float f : F) : SV_Target { uint zero = 0; return i % zero + f / zero + log(zero) + asin(f * 2); }
