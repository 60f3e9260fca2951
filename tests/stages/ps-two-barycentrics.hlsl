float3 main(noperspective sample float3 a : SV_Barycentrics1, centroid float3 b : SV_Barycentrics0) : SV_Target {
  return a + b;
}
