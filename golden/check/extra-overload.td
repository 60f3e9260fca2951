include "support/Table.td"

def Sin : Math<13> {
  let overloads = [Overloads<DXIL1_0, [FloatTy, DoubleTy]>];
  let vector_overloads = [Overloads<DXIL1_9, [Int32Ty]>];
  let user_overload = UserStruct;
}
def Barrier : Plain<80, barrier, [OverloadTy]> { let overloads = [Overloads<DXIL1_0, [Int32Ty]>]; }
