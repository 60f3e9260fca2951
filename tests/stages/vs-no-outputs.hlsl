RWBuffer<float> Sink;
void main(float a : A, uint id : SV_VertexID) { Sink[id] = a; }
