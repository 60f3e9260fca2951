float main(bool culled : SV_CullPrimitive, uint rate : SV_ShadingRate, uint layer : SV_RenderTargetArrayIndex,
           uint instance : SV_InstanceID) : SV_Target { return culled + rate + layer + instance + IsHelperLane(); }
