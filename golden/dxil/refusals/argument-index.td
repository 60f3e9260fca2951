include "support/Table.td"

def Negative : Math<1> {
  let intrinsics = [IntrinSelect<int_dx_undeclared_parameters, [IntrinArgIndex<-1>]>];
}
def PastTheEnd : Math<2> { let intrinsics = [IntrinSelect<int_pow, [IntrinArgIndex<2>]>]; }
def NoParameters : Math<3> { let intrinsics = [IntrinSelect<int_dx_sync, [IntrinArgIndex<0>]>]; }
