// Work graphs: nodes, and the records that they pass on.

foreach name = ["createNodeOutputHandle", "indexNodeHandle", "annotateNodeHandle",
                "createNodeInputRecordHandle", "annotateNodeRecordHandle", "getNodeRecordPtr",
                "getInputRecordCount", "nodeOutputIsValid", "getRemainingRecursionLevels",
                "allocateNodeOutputRecords", "incrementOutputCount", "outputComplete",
                "finishedCrossGroupSharing", "barrierByNodeRecordHandle"] in
  def ""#name : DXILOpClass;

class NodeIn<string name> : In<NodeHandleTy, name, "The output.", IsHandle>;
class RecordsIn<string name> : In<NodeRecordHandleTy, name, "The records.", IsHandle>;
class InfoIn<DXILOpParamType info>
    : In<info, "props", "The bits of `NodeIOFlags`, then a record's size.", literal = true>;

def in_metadataIndex : In<Int32Ty, "MetadataIdx", "Its position in the metadata.", literal = true>;
def in_perThread : In<Int1Ty, "perThread", "Whether the count is each thread's, not the group's.",
                      literal = true>;

let since = DXIL1_8, inStages = [node] in {
  let marked = [ReadNone] in {
    def CreateNodeOutputHandle
        : Op<247, createNodeOutputHandle, "A handle to an output that the metadata lists.">,
          Signature<[in_metadataIndex], NodeHandleTy>;
    def IndexNodeHandle : Op<248, indexNodeHandle, "A handle to one output of an array.">,
                          Signature<[NodeIn<"NodeOutputHandle">,
                                     In<Int32Ty, "ArrayIndex", "Which one.">], NodeHandleTy>;
    def AnnotateNodeHandle
        : Op<249, annotateNodeHandle, "Attaches an output's properties to its handle.">,
          Signature<[In<NodeHandleTy, "node", "The bare handle.">, InfoIn<NodeInfoTy>],
                    NodeHandleTy>;

    def CreateNodeInputRecordHandle
        : Op<250, createNodeInputRecordHandle, "A handle to the records that this node was sent.">,
          Signature<[in_metadataIndex], NodeRecordHandleTy>;
    def AnnotateNodeRecordHandle
        : Op<251, annotateNodeRecordHandle, "Attaches records' properties to their handle.">,
          Signature<[In<NodeRecordHandleTy, "noderecord", "The bare handle.">,
                     InfoIn<NodeRecordInfoTy>], NodeRecordHandleTy>;
    let user_overload = UserStruct in
    def GetNodeRecordPtr : Op<239, getNodeRecordPtr, "The address of one record behind a handle.">,
                           Signature<[RecordsIn<"recordhandle">,
                                      In<Int32Ty, "arrayIndex", "Which one.">], OverloadTy>;
  }

  let marked = [ReadOnly] in {
    def GetInputRecordCount : Op<242, getInputRecordCount, "How many records an input holds.">,
                              Signature<[RecordsIn<"input">], Int32Ty>;
    def NodeOutputIsValid : Op<252, nodeOutputIsValid, "Whether an output leads to a node.">,
                            Signature<[NodeIn<"output">], Int1Ty>;
    def GetRemainingRecursionLevels
        : Op<253, getRemainingRecursionLevels, "How many more times this node may feed itself.">,
          Takes<[], Int32Ty>;
  }

  def AllocateNodeOutputRecords
      : Op<238, allocateNodeOutputRecords, "Makes room for records to send to an output.">,
        Signature<[NodeIn<"output">, In<Int32Ty, "numRecords", "How many.">, in_perThread],
                  NodeRecordHandleTy>;
  def IncrementOutputCount : Op<240, incrementOutputCount, "Sends empty records to an output.">,
                             Signature<[NodeIn<"output">, In<Int32Ty, "count", "How many.">,
                                        in_perThread]>;

  def OutputComplete : Op<241, outputComplete, "Hands on records that are fully written.">,
                       Signature<[RecordsIn<"output">]>;
  def FinishedCrossGroupSharing
      : Op<243, finishedCrossGroupSharing, "Whether this group is the last to leave a record.">,
        Signature<[RecordsIn<"input">], Int1Ty>;

  let marked = [NoDuplicate] in
  def BarrierByNodeRecordHandle
      : Op<246, barrierByNodeRecordHandle, "A barrier on the records behind a handle.">,
        Signature<[RecordsIn<"object">, in_barrierSemantics]>;
}
