RWBuffer<float> B; [numthreads(1, 1, 1)] void clear_all() { B[0] = 0; }
