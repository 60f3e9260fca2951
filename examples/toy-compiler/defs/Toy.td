// The four operations that the toy compiler needs. For all of DXIL, copy the defs/ folder of tdrs
// here and name its DXIL.td in build.rs.

include "Schema.td"

foreach name = ["unary", "barrier", "flattenedThreadIdInGroup", "waveActiveOp"] in
  def ""#name : DXILOpClass;

def int_sin : Intrinsic;
def int_dx_group_memory_barrier_with_group_sync : Intrinsic;
def int_dx_flattened_thread_id_in_group : Intrinsic;
def int_dx_wave_reduce_sum : Intrinsic;

def Sin : DXILOp<13, unary, "Sine of an angle in radians."> {
  let arguments = [OverloadTy];
  let overloads = [Overloads<[HalfTy, FloatTy]>];
  let attributes = [Attributes<[ReadNone]>];
  let intrinsics = [IntrinSelect<int_sin>];
}

def Barrier : DXILOp<80, barrier, "Orders memory accesses, and may wait for the thread group."> {
  let result = VoidTy;
  let arguments = [Int32Ty];
  let attributes = [Attributes<[NoDuplicate]>];
  let intrinsics = [IntrinSelect<int_dx_group_memory_barrier_with_group_sync, [IntrinArgI32<9>]>];
}

def FlattenedThreadIdInGroup
    : DXILOp<96, flattenedThreadIdInGroup, "This thread's position in its group."> {
  let overloads = [Overloads<[Int32Ty]>];
  let stages = [Stages<[compute]>];
  let attributes = [Attributes<[ReadNone]>];
  let intrinsics = [IntrinSelect<int_dx_flattened_thread_id_in_group>];
}

def WaveActiveOp : DXILOp<119, waveActiveOp, "Folds a value over the active lanes."> {
  let arguments = [OverloadTy, Int8Ty, Int8Ty];
  let overloads = [Overloads<[FloatTy, Int32Ty]>];
  let intrinsics = [
    IntrinSelect<int_dx_wave_reduce_sum, [IntrinArgIndex<0>, IntrinArgI8<0>, IntrinArgI8<0>]>,
  ];
}
