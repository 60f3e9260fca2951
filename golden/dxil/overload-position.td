include "support/Table.td"

def Nowhere : Plain<1, unary, [Int32Ty]>;
def InResult : Plain<2, unary, [Int32Ty], OverloadTy>;
def InBoth : Plain<3, unary, [Int8Ty, OverloadTy, OverloadTy], OverloadTy>;
def InArgument : Plain<4, unary, [OverloadTy], Int1Ty>;
