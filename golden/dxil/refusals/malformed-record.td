include "support/Table.td"

def NoResult : DXILOp<1, unary>;
def NoVersion : Math<2> { let stages = [Stages<?, [pixel]>]; }
def NoSuchArgument : Math<3> { let const_arguments = [1]; }

def IntrinArgSelect_F32 : IntrinArgSelectType;
def FloatConstant : Math<4> {
  let intrinsics = [IntrinSelect<int_sin, [IntrinArgSelect<IntrinArgSelect_F32, 0>]>];
}
