struct Out { float4 rows[18] : A; float a : SV_ClipDistance0; float b : SV_ClipDistance1;
             float c : SV_ClipDistance2; float d : SV_ClipDistance3; float4 more[3] : B; };
Out main(float x : X) { return (Out)x; }
