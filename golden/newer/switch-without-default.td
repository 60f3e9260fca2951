def Add { int Bits = !switch("h", "b": 8, "h": 16); }
