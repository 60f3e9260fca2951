// The enums and flag sets that operands take.

def AtomicBinOpCode : DXILEnum<"How an atomic operation combines its operand with memory.">;
let Enum = AtomicBinOpCode in {
  def AtomicBinOpCode_Add : DXILEnumValue<0, "Adds.">;
  def AtomicBinOpCode_And : DXILEnumValue<1, "Bitwise and.">;
  def AtomicBinOpCode_Or : DXILEnumValue<2, "Bitwise or.">;
  def AtomicBinOpCode_Xor : DXILEnumValue<3, "Bitwise exclusive or.">;
  def AtomicBinOpCode_IMin : DXILEnumValue<4, "Keeps the smaller, as signed.">;
  def AtomicBinOpCode_IMax : DXILEnumValue<5, "Keeps the larger, as signed.">;
  def AtomicBinOpCode_UMin : DXILEnumValue<6, "Keeps the smaller, as unsigned.">;
  def AtomicBinOpCode_UMax : DXILEnumValue<7, "Keeps the larger, as unsigned.">;
  def AtomicBinOpCode_Exchange : DXILEnumValue<8, "Replaces.">;
}

def BarrierMode : DXILEnum<"What a barrier orders, and whether it waits.", true>;
let Enum = BarrierMode in {
  def BarrierMode_SyncThreadGroup : DXILEnumValue<1, "Waits for the whole group.">;
  def BarrierMode_UAVFenceGlobal : DXILEnumValue<2, "Orders UAVs for the device.">;
  def BarrierMode_UAVFenceThreadGroup : DXILEnumValue<4, "Orders UAVs for the group.">;
  def BarrierMode_TGSMFence : DXILEnumValue<8, "Orders group-shared memory.">;
}

def MemoryTypeFlag : DXILEnum<"The kinds of memory that a barrier orders.", true,
                              "Instr.BarrierFlagInvalid">;
let Enum = MemoryTypeFlag, Since = DXIL1_8 in {
  def MemoryTypeFlag_UavMemory : DXILEnumValue<1, "UAVs.">;
  def MemoryTypeFlag_GroupSharedMemory : DXILEnumValue<2, "Group-shared memory.">;
  def MemoryTypeFlag_NodeInputMemory : DXILEnumValue<4, "A node's input records.">;
  def MemoryTypeFlag_NodeOutputMemory : DXILEnumValue<8, "A node's output records.">;
  def MemoryTypeFlag_AllMemory : DXILEnumValue<15, "All that the stage has.">;
}

def BarrierSemanticFlag : DXILEnum<"For whom a barrier orders memory, and whether it waits.", true,
                                   "Instr.BarrierFlagInvalid">;
let Enum = BarrierSemanticFlag, Since = DXIL1_8 in {
  def BarrierSemanticFlag_GroupSync : DXILEnumValue<1, "Waits for the whole group.">;
  def BarrierSemanticFlag_GroupScope : DXILEnumValue<2, "For the group.">;
  def BarrierSemanticFlag_DeviceScope : DXILEnumValue<4, "For the device.">;
  let Since = DXIL1_9 in
  def BarrierSemanticFlag_ReorderScope : DXILEnumValue<8, "Across a reordering of threads.">;
}

def WaveOpKind : DXILEnum<"What is computed over the lanes of a wave.">;
let Enum = WaveOpKind in {
  def WaveOpKind_Sum : DXILEnumValue<0, "The sum.">;
  def WaveOpKind_Product : DXILEnumValue<1, "The product.">;
  def WaveOpKind_Min : DXILEnumValue<2, "The minimum.">;
  def WaveOpKind_Max : DXILEnumValue<3, "The maximum.">;
}

def SignedOpKind : DXILEnum<"How a wave operation reads integers.">;
let Enum = SignedOpKind in {
  def SignedOpKind_Signed : DXILEnumValue<0, "As signed. Floats take this too.">;
  def SignedOpKind_Unsigned : DXILEnumValue<1, "As unsigned.">;
}

def WaveBitOpKind : DXILEnum<"How the bits of the lanes are combined.">;
let Enum = WaveBitOpKind in {
  def WaveBitOpKind_And : DXILEnumValue<0, "And.">;
  def WaveBitOpKind_Or : DXILEnumValue<1, "Or.">;
  def WaveBitOpKind_Xor : DXILEnumValue<2, "Exclusive or.">;
}

def WaveMultiPrefixOpKind : DXILEnum<"What is computed over the lower lanes of a mask.">;
let Enum = WaveMultiPrefixOpKind, Since = DXIL1_5 in {
  def WaveMultiPrefixOpKind_Sum : DXILEnumValue<0, "The sum.">;
  def WaveMultiPrefixOpKind_And : DXILEnumValue<1, "Bitwise and.">;
  def WaveMultiPrefixOpKind_Or : DXILEnumValue<2, "Bitwise or.">;
  def WaveMultiPrefixOpKind_Xor : DXILEnumValue<3, "Bitwise exclusive or.">;
  def WaveMultiPrefixOpKind_Product : DXILEnumValue<4, "The product.">;
}

def QuadOpKind : DXILEnum<"Which lane of a quad is read.">;
let Enum = QuadOpKind in {
  def QuadOpKind_ReadAcrossX : DXILEnumValue<0, "The other one in this row.">;
  def QuadOpKind_ReadAcrossY : DXILEnumValue<1, "The other one in this column.">;
  def QuadOpKind_ReadAcrossDiagonal : DXILEnumValue<2, "The one in neither.">;
}

def QuadVoteOpKind : DXILEnum<"In which lanes of a quad a condition must hold.">;
let Enum = QuadVoteOpKind, Since = DXIL1_7 in {
  def QuadVoteOpKind_Any : DXILEnumValue<0, "In some.">;
  def QuadVoteOpKind_All : DXILEnumValue<1, "In all.">;
}

def UnpackMode : DXILEnum<"How a byte is widened.">;
let Enum = UnpackMode, Since = DXIL1_6 in {
  def UnpackMode_Unsigned : DXILEnumValue<0, "With zeros.">;
  def UnpackMode_Signed : DXILEnumValue<1, "With its sign.">;
}

def PackMode : DXILEnum<"How an integer is made to fit a byte.">;
let Enum = PackMode, Since = DXIL1_6 in {
  def PackMode_Trunc : DXILEnumValue<0, "Its low bits are kept.">;
  def PackMode_UClamp : DXILEnumValue<1, "It is limited to 0 to 255.">;
  def PackMode_SClamp : DXILEnumValue<2, "It is limited to -128 to 127.">;
}

def ComponentMask : DXILEnum<"Components of an element.", true>;
let Enum = ComponentMask in {
  def ComponentMask_X : DXILEnumValue<1, "The first.">;
  def ComponentMask_Y : DXILEnumValue<2, "The second.">;
  def ComponentMask_Z : DXILEnumValue<4, "The third.">;
  def ComponentMask_W : DXILEnumValue<8, "The fourth.">;
  def ComponentMask_All : DXILEnumValue<15, "All four.">;
}

def RayFlag : DXILEnum<"How a ray is traced.", true>;
let Enum = RayFlag, Since = DXIL1_3 in {
  def RayFlag_None : DXILEnumValue<0, "No flag.">;
  def RayFlag_ForceOpaque : DXILEnumValue<1, "Every hit counts as opaque.">;
  def RayFlag_ForceNonOpaque : DXILEnumValue<2, "No hit counts as opaque.">;
  def RayFlag_AcceptFirstHitAndEndSearch : DXILEnumValue<4, "The first accepted hit is final.">;
  def RayFlag_SkipClosestHitShader : DXILEnumValue<8, "No closest-hit shader runs.">;
  def RayFlag_CullBackFacingTriangles : DXILEnumValue<16, "Triangles that face away are missed.">;
  def RayFlag_CullFrontFacingTriangles : DXILEnumValue<32, "Triangles that face it are missed.">;
  def RayFlag_CullOpaque : DXILEnumValue<64, "Opaque geometry is missed.">;
  def RayFlag_CullNonOpaque : DXILEnumValue<128, "Other geometry is missed.">;
  let Since = DXIL1_5 in
  def RayFlag_SkipTriangles : DXILEnumValue<256, "Triangles are missed.">;
  let Since = DXIL1_5 in
  def RayFlag_SkipProceduralPrimitives : DXILEnumValue<512, "Procedural geometry is missed.">;
  let Since = DXIL1_9 in
  def RayFlag_ForceOMM2State : DXILEnumValue<1024, "Opacity micromaps have two states.">;
}

def RayQueryFlag : DXILEnum<"What a ray query may meet.", true>;
let Enum = RayQueryFlag, Since = DXIL1_9 in {
  def RayQueryFlag_None : DXILEnumValue<0, "No flag.">;
  def RayQueryFlag_AllowOpacityMicromaps : DXILEnumValue<1, "Opacity micromaps.">;
}

def NodeIOFlags : DXILEnum<"What a node's input or output is.", true>;
let Enum = NodeIOFlags, Since = DXIL1_8 in {
  def NodeIOFlags_None : DXILEnumValue<0, "No flag.">;
  def NodeIOFlags_Input : DXILEnumValue<1, "An input.">;
  def NodeIOFlags_Output : DXILEnumValue<2, "An output.">;
  def NodeIOFlags_ReadWrite : DXILEnumValue<4, "It can be written.">;
  def NodeIOFlags_EmptyRecord : DXILEnumValue<8, "Its records hold nothing.">;
  def NodeIOFlags_NodeArray : DXILEnumValue<16, "An array of outputs.">;
  def NodeIOFlags_ThreadRecord : DXILEnumValue<32, "Each thread has its records.">;
  def NodeIOFlags_GroupRecord : DXILEnumValue<64, "The group shares its records.">;
  def NodeIOFlags_DispatchRecord : DXILEnumValue<96, "The whole dispatch shares one.">;
  def NodeIOFlags_TrackRWInputSharing : DXILEnumValue<256, "Groups learn which leaves it last.">;
  def NodeIOFlags_GloballyCoherent : DXILEnumValue<512, "Writes reach other groups.">;
}
