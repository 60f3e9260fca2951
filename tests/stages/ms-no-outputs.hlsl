[outputtopology("triangle")] [numthreads(1, 1, 128)] void main() { SetMeshOutputCounts(0, 0); }
