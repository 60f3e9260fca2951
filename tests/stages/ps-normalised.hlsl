unorm float4 main(snorm float2 a : A, unorm float b : B) : SV_Target { return a.xyxy * b; }
