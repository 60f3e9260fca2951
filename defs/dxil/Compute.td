// Threads, groups and barriers.

foreach name = ["threadId", "groupId", "threadIdInGroup", "flattenedThreadIdInGroup", "barrier",
                "barrierByMemoryType", "barrierByMemoryHandle", "cycleCounterLegacy"] in
  def ""#name : DXILOpClass;

let inStages = GroupStages, marked = [ReadNone] in {
  def ThreadId : Op<93, threadId, "One coordinate of this thread in the whole dispatch.">,
                 Gives<Int32Ty, [Int32Ty]>, From<int_dx_thread_id>;
  def GroupId : Op<94, groupId, "One coordinate of this group in the dispatch.">,
                Gives<Int32Ty, [Int32Ty]>, From<int_dx_group_id>;
  def ThreadIdInGroup : Op<95, threadIdInGroup, "One coordinate of this thread in its group.">,
                        Gives<Int32Ty, [Int32Ty]>, From<int_dx_thread_id_in_group>;
  def FlattenedThreadIdInGroup
      : Op<96, flattenedThreadIdInGroup, "This thread's position in its group, as one number.">,
        Gives<Int32Ty>, From<int_dx_flattened_thread_id_in_group>;
}

// The bits of a barrier's mode.
defvar SyncGroup = 1;
defvar FenceDevice = 2;
defvar FenceGroupShared = 8;

class BarrierWith<Intrinsic source, list<int> flags>
    : IntrinSelect<source, [IntrinArgI32<!foldl(0, flags, mode, flag, !or(mode, flag))>]>;

let marked = [NoDuplicate] in {
  def Barrier : Op<80, barrier, "Orders memory accesses, and may wait for the whole group.">,
                Takes<[Int32Ty]>, Literal<[0]> {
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

  // The last argument holds the scope and whether to wait.
  let since = DXIL1_8 in {
    def BarrierByMemoryType : Op<244, barrierByMemoryType, "A barrier on given kinds of memory.">,
                              Takes<[Int32Ty, Int32Ty]>, Literal<[0, 1]>;
    def BarrierByMemoryHandle : Op<245, barrierByMemoryHandle, "A barrier on one resource.">,
                                Takes<[HandleTy, Int32Ty]>, Literal<[1]>;
  }
}

def CycleCounterLegacy : Op<109, cycleCounterLegacy, "Both words of a 64-bit cycle counter.">,
                         Takes<[], TwoI32Ty>;
