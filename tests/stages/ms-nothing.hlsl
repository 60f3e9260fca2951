[outputtopology("line")] [numthreads(1, 1, 1)] void main() {}
