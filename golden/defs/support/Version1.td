// Shorthand of the schema's first version. A table that still uses it includes a copy of this file.

class Operands<int count, list<DXILOpParamType> overloadTypes,
               DXILOpParamType returned = OverloadTy>
    : Takes<!listsplat(OverloadTy, count), returned, overloadTypes>;

defvar Component = [Int32Ty, Int32Ty, Int8Ty];
defvar IndexedRegister = [FloatPointerTy, Int32Ty, Int8Ty];
class LoadsComponent<list<DXILOpParamType> rest = [],
                     list<DXILOpParamType> overloadTypes = NarrowScalars>
    : Takes<Component # rest, OverloadTy, overloadTypes>;
class StoresComponent<list<DXILOpParamType> rest = []>
    : Takes<Component # [OverloadTy] # rest, VoidTy, NarrowScalars>;

defvar BufferElement = [HandleTy, Int32Ty, Int32Ty];
defvar Texel = [HandleTy, Int32Ty, Int32Ty, Int32Ty];
defvar MaskedValues = !listsplat(OverloadTy, 4) # [Int8Ty];
defvar Alignment = [Int32Ty];

defvar SamplePoint = [HandleTy, HandleTy] # !listsplat(FloatTy, 4);
defvar Bias = [FloatTy];
defvar Level = [FloatTy];
defvar LevelClamp = [FloatTy];
defvar Gradients = !listsplat(FloatTy, 6);
defvar Threshold = [FloatTy];
defvar Channel = [Int32Ty];
class Sampled<list<DXILOpParamType> rest, list<DXILOpParamType> texels = NarrowTexels>
    : Takes<SamplePoint # !listsplat(Int32Ty, 3) # rest, OverloadTy, texels>;
class Compared<list<DXILOpParamType> rest>
    : Sampled<Threshold # rest, [ResRetHalfTy, ResRetFloatTy]>;
class Gathered<list<DXILOpParamType> rest, list<DXILOpParamType> texels = NarrowTexels>
    : Takes<SamplePoint # !listsplat(Int32Ty, 2) # rest, OverloadTy, texels>;
class FedBack<list<DXILOpParamType> rest> : Takes<[HandleTy] # SamplePoint # rest>;

defvar Ray = !listsplat(FloatTy, 8);
defvar Trace = [HandleTy] # !listsplat(Int32Ty, 5) # Ray # [OverloadTy];

defvar LaneMask = !listsplat(Int32Ty, 4);
def Fold { int Sum = 0; int Product = 1; int Min = 2; int Max = 3; }
def BitFold { int And = 0; int Or = 1; int Xor = 2; }
def Sign { int Signed = 0; int Unsigned = 1; }
def Across { int X = 0; int Y = 1; int Diagonal = 2; }
class Choosing<Intrinsic source, list<int> choices>
    : IntrinSelect<source, !listconcat([IntrinArgIndex<0>],
                                       !foreach(choice, choices, IntrinArgI8<choice>))>;
