float4 main(float4 p : POSITION) { return sin(p);
}
