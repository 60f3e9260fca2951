// Names that are keywords or collide in Rust, text that could break out of a comment, and the
// corners of the schema.
include "dxil/Schema.td"

def type : DXILOpClass;
def Type : DXILOpClass;
def _ : DXILOpClass;
def fn : DXILOpParamType;
def Int32 : DXILOpParamType;
def Ty : DXILOpParamType;
def tessellation : DXILShaderStage;
def IsWave : DXILAttribute;

def int_self : Intrinsic;
def int_a_b : Intrinsic;
def int_aB : Intrinsic;
def int_plane : Intrinsic { let LLVMName = "llvm.2d"; }
def int_odd : Intrinsic { let LLVMName = "llvm.\"odd\" */ \\"; }

class Plain<int opcode, DXILOpClass opClass> : DXILOp<opcode, opClass> {
  let result = VoidTy;
  let stages = [Stages<DXIL1_0, [all_stages]>];
}

def self : Plain<0, type> {
  let Doc = "\"Quotes\", a */ comment /* and a // line\nwith `ticks`, [links] and <b>HTML</b>\\";
  let intrinsics = [IntrinSelect<int_self>];
}

def Self : Plain<1, Type> {
  let Doc = [{
    ```
    panic!("a doctest");
    ```
        panic!("an indented one");
    - a list
    that goes on lazily	past a tab, https://example.com and é
  }];
  let arguments = [Int8Ty, Int32Ty, Int32Ty];
  let intrinsics = [
    IntrinSelect<int_a_b, [IntrinArgI8<255>, IntrinArgIndex<1>, IntrinArgIndex<0>]>,
    IntrinSelect<int_aB, [IntrinArgI8<-128>, IntrinArgI32<-2147483648>, IntrinArgI32<4294967295>]>,
  ];
}

def ALL : Plain<2, _> {
  let Doc = "1. numbered";
  let arguments = [fn];
  let intrinsics = [IntrinSelect<int_plane>];
}

def foo_bar : Plain<3, type> {
  let Doc = "# heading";
  let stages = [Stages<DXIL1_0, [pixel, tessellation]>, Stages<DXIL1_6, [removed]>];
  let attributes = [Attributes<DXIL1_0, [IsWave]>, Attributes<DXIL1_2, [NoReturn, NoReturn]>];
  let intrinsics = [IntrinSelect<int_odd>];
}

def int_narrow : Intrinsic;
def IntrinArgSelect_I1 : IntrinArgSelectType;
def IntrinArgSelect_I16 : IntrinArgSelectType;

def Narrow : Plain<7, type> {
  let arguments = [Int1Ty, Int16Ty];
  let intrinsics = [IntrinSelect<int_narrow, [IntrinArgSelect<IntrinArgSelect_I1, 1>,
                                              IntrinArgSelect<IntrinArgSelect_I16, 65535>]>];
}

def FooBar : Plain<4, type>;
def name : Plain<5, type>;
def Option : Plain<2147483647, type>;
def AnOperationWhoseNameIsSoLongThatNoLineThatHoldsItCanStayWithinTheWidthThatRustfmtWouldLikeItToHave
    : Plain<6, type>;
