def Add { int Bits = !switch("h", 1: 8, 32); }
