#define EARLIER
include "support/Schemas.td"

def int_cos : Intrinsic;
def int_dx_cos : Intrinsic;
def Cos : DXILOp<12, unary, FloatTy, [FloatTy]>, Direct<int_cos>, Selecting<Select<int_dx_cos, []>>;
