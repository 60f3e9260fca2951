include "support/Table.td"

def FAbs : Math<6> { let Doc = "Magnitude."; }
def Sin : Math<13>;
def Tan : Math<14> { let OpClass = binary; let Doc = "Tangent of an angle."; }
def Sqrt : Math<24> {
  let Doc = "Square root.";
  let intrinsics = [IntrinSelect<int_pow, [IntrinArgIndex<0>]>];
  let overloads = [Overloads<DXIL1_0, [FloatTy]>, Overloads<DXIL1_2, [HalfTy, FloatTy]>];
}
