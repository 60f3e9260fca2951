include "support/Table.td"

def Sin : Math<13> {
  let vector_overloads = [Overloads<DXIL1_6, [HalfTy, FloatTy]>];
}
