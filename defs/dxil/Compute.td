// Threads, groups and barriers.

foreach name = ["threadId", "groupId", "threadIdInGroup", "flattenedThreadIdInGroup", "barrier",
                "barrierByMemoryType", "barrierByMemoryHandle", "cycleCounterLegacy"] in
  def ""#name : DXILOpClass;

def in_axis : In<Int32Ty, "component", "0 for x, 1 for y or 2 for z.", [Within<0, 2>]>;

class NodeLaunch<list<DXILWord> launches>
    : DXILRule<"Instr.SVConflictingLaunchMode", (has_launch launches), [(in_stage node)]>;
def InGrid : NodeLaunch<[Launch_Broadcasting]>;
def InGroup : NodeLaunch<[Launch_Broadcasting, Launch_Coalescing]>;

let inStages = GroupStages, marked = [ReadNone] in {
  def ThreadId : Op<93, threadId, "One coordinate of this thread in the whole dispatch.">,
                 Yields<Int32Ty, [in_axis]>, Obeys<[InGrid]>, From<int_dx_thread_id>;
  def GroupId : Op<94, groupId, "One coordinate of this group in the dispatch.">,
                Yields<Int32Ty, [in_axis]>, Obeys<[InGrid]>, From<int_dx_group_id>;
  def ThreadIdInGroup
      : Op<95, threadIdInGroup, "One coordinate of this thread in its group.">,
        Yields<Int32Ty, [in_axis]>, Obeys<[InGroup]>, From<int_dx_thread_id_in_group>;
  def FlattenedThreadIdInGroup
      : Op<96, flattenedThreadIdInGroup, "This thread's position in its group, as one number.">,
        Gives<Int32Ty>, Obeys<[InGroup]>, From<int_dx_flattened_thread_id_in_group>;
}

// Barriers

defvar SyncGroup = BarrierMode_SyncThreadGroup.Value;
defvar FenceDevice = BarrierMode_UAVFenceGlobal.Value;
defvar FenceGroup = BarrierMode_UAVFenceThreadGroup.Value;
defvar FenceGroupShared = BarrierMode_TGSMFence.Value;

// A function of a library may turn out to run in a group.
defvar MayBeInGroup = (in_stage GroupStages, library);

// Where `conditions` hold, the barrier concerns a group, and so needs one.
class ConcernsGroup<list<dag> conditions> {
  list<DXILRule> rules = [
    DXILRule<"Instr.BarrierModeForNonCS", MayBeInGroup, conditions>,
    DXILRule<"Sm.IncompatibleRequiresGroup", (fails (has_launch Launch_Thread)), conditions>,
  ];
}

def in_barrierMode : In<Int32Ty, "barrierMode", "What is ordered, and whether to wait.", [
  DXILRule<"Instr.BarrierModeForNonCS", (is_one_of $this, FenceDevice), [(fails MayBeInGroup)]>,
  DXILRule<"Instr.BarrierModeNoMemory",
           (has_any_bit $this, FenceDevice, FenceGroup, FenceGroupShared)>,
  DXILRule<"Instr.BarrierModeUselessUGroup", (fails (has_all_bits $this, FenceDevice, FenceGroup))>,
  DXILRule<"Sm.IncompatibleRequiresGroup", (fails (has_launch Launch_Thread)),
           [(fails (is_one_of $this, FenceDevice))]>,
], BarrierMode, literal = true>;

def LiteralFlags : DXILRule<"Instr.BarrierNonConstantFlagArgument", (is_literal $this)>;
// Asking for all memory means whatever the stage has.
defvar SomeMemory = (fails (is_one_of $this, MemoryTypeFlag_AllMemory));

def in_memoryTypes : In<Int32Ty, "MemoryTypeFlags", "The kinds of memory that are ordered.", [
  LiteralFlags,
  DXILRule<"Instr.BarrierRequiresNode", (in_stage node, library),
           [(has_any_bit $this, MemoryTypeFlag_NodeInputMemory, MemoryTypeFlag_NodeOutputMemory),
            SomeMemory]>,
] # ConcernsGroup<[(has_any_bit $this, MemoryTypeFlag_GroupSharedMemory), SomeMemory]>.rules,
  MemoryTypeFlag, literal = true>;

def in_barrierSemantics : In<Int32Ty, "SemanticFlags", "The scope, and whether to wait.",
  [LiteralFlags] # ConcernsGroup<[(has_any_bit $this, BarrierSemanticFlag_GroupSync,
                                   BarrierSemanticFlag_GroupScope)]>.rules,
  BarrierSemanticFlag, literal = true>;

def ReordersRays : DXILRule<"Sm.IncompatibleStage", (in_stage raygeneration, library),
                            [(has_any_bit $SemanticFlags, BarrierSemanticFlag_ReorderScope)]>;

class BarrierWith<Intrinsic source, list<int> flags>
    : IntrinSelect<source, [IntrinArgI32<!foldl(0, flags, mode, flag, !or(mode, flag))>]>;

let marked = [NoDuplicate] in {
  def Barrier : Op<80, barrier, "Orders memory accesses, and may wait for the whole group.">,
                Signature<[in_barrierMode]> {
    let intrinsics = [
      BarrierWith<int_dx_all_memory_barrier, [FenceDevice, FenceGroupShared]>,
      BarrierWith<int_dx_all_memory_barrier_with_group_sync,
                  [FenceDevice, FenceGroupShared, SyncGroup]>,
      BarrierWith<int_dx_device_memory_barrier, [FenceDevice]>,
      BarrierWith<int_dx_device_memory_barrier_with_group_sync, [FenceDevice, SyncGroup]>,
      BarrierWith<int_dx_group_memory_barrier, [FenceGroupShared]>,
      BarrierWith<int_dx_group_memory_barrier_with_group_sync, [FenceGroupShared, SyncGroup]>,
    ];
  }

  let since = DXIL1_8 in {
    def BarrierByMemoryType
        : Op<244, barrierByMemoryType, "A barrier on given kinds of memory.">,
          Signature<[in_memoryTypes, in_barrierSemantics]>, Obeys<[ReordersRays]>;
    def BarrierByMemoryHandle
        : Op<245, barrierByMemoryHandle, "A barrier on one resource.">,
          Signature<[HandleIn<"object", "The resource.">, in_barrierSemantics]>,
          Obeys<[ReordersRays]>;
  }
}

def CycleCounterLegacy : Op<109, cycleCounterLegacy, "Both words of a 64-bit cycle counter.">,
                         Takes<[], TwoI32Ty>;
