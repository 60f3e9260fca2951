// golden err: -null-backend %s
class Op { bit Pure = false; }
let Pure = true in {
  def Negate = Op;
}
