include "DXIL.td"

def int_dx_wave_rotate : Overloaded<2>;
def waveRotate : DXILOpClass;
def WaveRotate : Op<400, waveRotate, "The value in the lane that is a given distance away.">,
                 Takes<[OverloadTy, Int32Ty], OverloadTy, [Int32Ty]>, From<int_dx_wave_rotate>;
