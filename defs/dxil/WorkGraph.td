// Work graphs: nodes, and the records that they pass on.

foreach name = ["createNodeOutputHandle", "indexNodeHandle", "annotateNodeHandle",
                "createNodeInputRecordHandle", "annotateNodeRecordHandle", "getNodeRecordPtr",
                "getInputRecordCount", "nodeOutputIsValid", "getRemainingRecursionLevels",
                "allocateNodeOutputRecords", "incrementOutputCount", "outputComplete",
                "finishedCrossGroupSharing", "barrierByNodeRecordHandle"] in
  def ""#name : DXILOpClass;

let since = DXIL1_8, inStages = [node] in {
  let marked = [ReadNone] in {
    def CreateNodeOutputHandle
        : Op<247, createNodeOutputHandle, "A handle to an output that the metadata lists.">,
          Takes<[Int32Ty], NodeHandleTy>, Literal<[0]>;
    def IndexNodeHandle : Op<248, indexNodeHandle, "A handle to one output of an array.">,
                          Takes<[NodeHandleTy, Int32Ty], NodeHandleTy>;
    def AnnotateNodeHandle
        : Op<249, annotateNodeHandle, "Attaches an output's properties to its handle.">,
          Takes<[NodeHandleTy, NodeInfoTy], NodeHandleTy>, Literal<[1]>;

    def CreateNodeInputRecordHandle
        : Op<250, createNodeInputRecordHandle, "A handle to the records that this node was sent.">,
          Takes<[Int32Ty], NodeRecordHandleTy>, Literal<[0]>;
    def AnnotateNodeRecordHandle
        : Op<251, annotateNodeRecordHandle, "Attaches records' properties to their handle.">,
          Takes<[NodeRecordHandleTy, NodeRecordInfoTy], NodeRecordHandleTy>, Literal<[1]>;
    let user_overload = UserStruct in
    def GetNodeRecordPtr : Op<239, getNodeRecordPtr, "The address of one record behind a handle.">,
                           Takes<[NodeRecordHandleTy, Int32Ty], OverloadTy>;
  }

  let marked = [ReadOnly] in {
    def GetInputRecordCount : Op<242, getInputRecordCount, "How many records an input holds.">,
                              Takes<[NodeRecordHandleTy], Int32Ty>;
    def NodeOutputIsValid : Op<252, nodeOutputIsValid, "Whether an output leads to a node.">,
                            Takes<[NodeHandleTy], Int1Ty>;
    def GetRemainingRecursionLevels
        : Op<253, getRemainingRecursionLevels, "How many more times this node may feed itself.">,
          Takes<[], Int32Ty>;
  }

  // Output, count, whether the count is each thread's or the group's
  def AllocateNodeOutputRecords
      : Op<238, allocateNodeOutputRecords, "Makes room for records to send to an output.">,
        Takes<[NodeHandleTy, Int32Ty, Int1Ty], NodeRecordHandleTy>, Literal<[2]>;
  def IncrementOutputCount : Op<240, incrementOutputCount, "Sends empty records to an output.">,
                             Takes<[NodeHandleTy, Int32Ty, Int1Ty]>, Literal<[2]>;

  def OutputComplete : Op<241, outputComplete, "Hands on records that are fully written.">,
                       Takes<[NodeRecordHandleTy]>;
  def FinishedCrossGroupSharing
      : Op<243, finishedCrossGroupSharing, "Whether this group is the last to leave a record.">,
        Takes<[NodeRecordHandleTy], Int1Ty>;

  let marked = [NoDuplicate] in
  def BarrierByNodeRecordHandle
      : Op<246, barrierByNodeRecordHandle, "A barrier on the records behind a handle.">,
        Takes<[NodeRecordHandleTy, Int32Ty]>, Literal<[1]>;
}
