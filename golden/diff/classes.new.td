class Op { int Latency = 2; }
