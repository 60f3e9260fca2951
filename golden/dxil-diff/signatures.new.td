include "support/Table.td"

def Longer : Plain<1, binary, [HandleTy, Int1Ty, Int32Ty]>;
def Retyped : Plain<2, binary, [Int32Ty, Int16Ty], DoubleTy>;
def Respelt : Plain<3, threadId, [Int32Ty], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
}
def Literal : Plain<4, barrier, [Int32Ty, Int32Ty]> { let const_arguments = [1]; }
