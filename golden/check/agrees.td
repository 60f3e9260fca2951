include "support/Table.td"

// Less than DXIL allows, under either name, with `T` or the one type that it stands for.
def FAbs : Math<6>;
def Sine : Math<13> {
  let overloads = [Overloads<DXIL1_3, [FloatTy]>];
  let stages = [Stages<DXIL1_3, [pixel]>, Stages<DXIL1_6, [removed]>];
  let attributes = [Attributes<DXIL1_3, [ReadOnly]>];
}
def Barrier : Plain<80, barrier, [Int32Ty]>;
def ThreadId : Plain<93, threadId, [OverloadTy], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
  let stages = [Stages<DXIL1_0, [compute]>];
}

// A store may list the overloads of its load.
def tempRegStore : DXILOpClass;
def TempRegStore : Plain<1, tempRegStore, [Int32Ty, OverloadTy]> {
  let overloads = [Overloads<DXIL1_0, [ResRetHalfTy, ResRetInt32Ty]>];
}

// A table may have its own name for a struct, and its own markers.
def CounterTy : DXILOpParamType;
def IsSlow : DXILAttribute;
def cycleCounterLegacy : DXILOpClass;
def CycleCounterLegacy : Plain<109, cycleCounterLegacy, [], CounterTy> {
  let attributes = [Attributes<DXIL1_0, [IsSlow]>];
}
