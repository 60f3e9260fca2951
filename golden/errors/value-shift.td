def Mask { int Bit = !shl(1, 64); }
