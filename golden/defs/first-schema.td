// A table written in the shorthand of the schema's first version, with its own copy of that.
// golden changes: diff ../../defs/DXIL.td %s -I ../../defs --record 'Own*'
include "DXIL.td"
include "support/Version1.td"

def own : DXILOpClass;
def int_dx_own : Overloaded<1>;

def OwnSample : Op<400, own, "Filters.">, Sampled<Bias # LevelClamp>, Literal<[6]>;
def OwnStore : Op<401, own, "Writes.">, Takes<Texel # MaskedValues # Alignment, VoidTy, Floats>;
def OwnTrace : Op<402, own, "Traces.">, Takes<Trace>;
def OwnLoad : Op<403, own, "Reads.">, LoadsComponent<[Int32Ty]>, NamedInDXIL<"OwnInput">;
def OwnSum : Op<404, own, "Adds.">, Operands<3, Ints>;
def OwnFold : Op<405, own, "Folds.">, Gives<Int32Ty, [OverloadTy, Int8Ty]> {
  let intrinsics = [Choosing<int_dx_own, [Fold.Max]>];
}
def OwnUnary : Unary<406, Floats, "Takes one more."> {
  let arguments = [OverloadTy, Int32Ty];
}
