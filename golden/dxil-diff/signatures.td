include "support/Table.td"

def Longer : Plain<1, binary, [HandleTy, Int32Ty]>;
def Retyped : Plain<2, binary, [Int32Ty, Int8Ty], FloatTy>;
def Respelt : Plain<3, threadId, [OverloadTy], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
}
def Literal : Plain<4, barrier, [Int32Ty, Int32Ty]> { let const_arguments = [0]; }
