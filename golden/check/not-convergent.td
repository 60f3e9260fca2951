// Intrinsics that promise more than their operations keep.
include "dxil/Schema.td"

class Property;
foreach name = ["NoMem", "ReadMem", "Convergent"] in
  def Intr#name : Property;
class With<list<Property> properties> : Intrinsic { list<Property> IntrProperties = properties; }

def int_dx_lane_count : With<[IntrNoMem]>;
def int_dx_lane_index : With<[IntrNoMem, IntrConvergent]>;
def int_dx_drop : With<[IntrReadMem]>;

foreach name = ["waveGetLaneCount", "waveGetLaneIndex", "discard"] in
  def ""#name : DXILOpClass;
class Op<int opcode, DXILOpClass opClass, Intrinsic source> : DXILOp<opcode, opClass> {
  let intrinsics = [IntrinSelect<source>];
  let result = Int32Ty;
  let stages = [Stages<DXIL1_0, [pixel]>];
}

def WaveGetLaneIndex : Op<111, waveGetLaneIndex, int_dx_lane_index>;
def WaveGetLaneCount : Op<112, waveGetLaneCount, int_dx_lane_count>;
def Discard : Op<82, discard, int_dx_drop> { let result = VoidTy; let arguments = [Int1Ty]; }
