include "support/Table.td"

let intrinsics = [IntrinSelect<int_sin>] in {
  def Cos : Math<12>;
  def Sin : Math<13>;
}

def Tan : Math<14> { let intrinsics = [IntrinSelect<int_cos>, IntrinSelect<int_cos>]; }
