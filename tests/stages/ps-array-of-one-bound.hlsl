Texture2D<float> T[1]; float main(uint i : I) : SV_Target { return T[i][i.xx]; }
