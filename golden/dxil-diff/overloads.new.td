include "support/Table.td"

def Wider : Math<1> { let overloads = [Overloads<DXIL1_0, [HalfTy, FloatTy, DoubleTy]>]; }
def Narrower : Math<2> { let overloads = [Overloads<DXIL1_0, [FloatTy]>]; }
def WiderLater : Math<3> {
  let overloads = [Overloads<DXIL1_0, [FloatTy]>, Overloads<DXIL1_2, [HalfTy, FloatTy, Int8Ty]>,
                   Overloads<DXIL1_6, [HalfTy, FloatTy, DoubleTy]>];
}
def Suffixed : Plain<4, unary, [OverloadTy], OverloadTy> {
  let overloads = [Overloads<DXIL1_0, [FloatTy]>];
}
def OnVectors : Math<5> { let vector_overloads = [Overloads<DXIL1_9, [FloatTy]>]; }
