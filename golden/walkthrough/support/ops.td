include "DXIL.td"

def int_dx_wave_rotate_up : Overloaded<2>;
def int_dx_wave_rotate_down : Overloaded<2>;

def waveRotate : DXILOpClass;

def WaveRotate : DXILOp<400, waveRotate> {
  let Doc = "The value in the lane that is a given distance away.";
  let arguments = [OverloadTy, Int32Ty, Int8Ty];
  let result = OverloadTy;
  let overloads = [Overloads<DXIL1_9, [FloatTy, Int32Ty]>];
  let stages = [Stages<DXIL1_9, [compute, pixel]>];
  let intrinsics = [
    IntrinSelect<int_dx_wave_rotate_up, [IntrinArgIndex<0>, IntrinArgIndex<1>, IntrinArgI8<0>]>,
    IntrinSelect<int_dx_wave_rotate_down, [IntrinArgIndex<0>, IntrinArgIndex<1>, IntrinArgI8<1>]>,
  ];
}
