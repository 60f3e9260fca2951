class Op { int Latency = 1; }
