float4 main(row_major float3x2 a : A, column_major int2x3 b[2] : B, uint i : SV_VertexID) : SV_Position {
  return a[i].xyxy + b[i][1].xyzz;
}
