// One table in two schemas: LLVM 22's, and with -DEARLIER the one with `LLVMIntrinsic`,
// `intrinsic_selects` and `op_attrs`.

class Intrinsic;
def int_sin : Intrinsic;
def int_dx_wave_reduce_umax : Intrinsic;
def int_dx_sync : Intrinsic;

class Version<int major, int minor> { int Major = major; int Minor = minor; }
def DXIL1_0 : Version<1, 0>;

class DXILOpParamType<int generic = 0> { int isOverload = generic; }
def OverloadTy : DXILOpParamType<1>;
foreach stem = ["Void", "Int8", "Int32", "Float"] in def stem#Ty : DXILOpParamType;

class DXILOpClass;
foreach name = ["unary", "barrier", "waveActiveOp"] in def ""#name : DXILOpClass;
class DXILShaderStage;
foreach name = ["compute", "pixel", "all_stages", "removed"] in def ""#name : DXILShaderStage;
class DXILAttribute;
def ReadNone : DXILAttribute;

class Listed { Version dxil_version = DXIL1_0; }
class Overloads<list<DXILOpParamType> xs> : Listed { list<DXILOpParamType> overload_types = xs; }
class Stages<list<DXILShaderStage> xs> : Listed { list<DXILShaderStage> shader_stages = xs; }

#ifdef EARLIER
class Attributes<list<DXILAttribute> xs> : Listed { list<DXILAttribute> op_attrs = xs; }

class Arg<int i, int v, bit byte, bit word> {
  int index = i;
  int value = v;
  bit is_i8 = byte;
  bit is_i32 = word;
}
class Index<int i> : Arg<i, 0, false, false>;
class I8<int v> : Arg<-1, v, true, false>;
class I32<int v> : Arg<-1, v, false, true>;
class Select<Intrinsic from, list<Arg> xs> { Intrinsic intrinsic = from; list<Arg> args = xs; }

class Direct<Intrinsic from> { Intrinsic LLVMIntrinsic = from; }
class Selecting<Select select> { list<Select> intrinsic_selects = [select]; }
class Mappable { Intrinsic LLVMIntrinsic = ?; }
#else
class Attributes<list<DXILAttribute> xs> : Listed { list<DXILAttribute> fn_attrs = xs; }

class IntrinArgSelectType;
foreach kind = ["Index", "I8", "I32"] in def IntrinArgSelect_#kind : IntrinArgSelectType;
class Arg<IntrinArgSelectType t, int v> { IntrinArgSelectType type = t; int value = v; }
class Index<int i> : Arg<IntrinArgSelect_Index, i>;
class I8<int v> : Arg<IntrinArgSelect_I8, v>;
class I32<int v> : Arg<IntrinArgSelect_I32, v>;
class Select<Intrinsic from, list<Arg> xs> {
  Intrinsic intrinsic = from;
  list<Arg> arg_selects = xs;
}

class Selecting<Select select> { list<Select> intrinsics = [select]; }
class Direct<Intrinsic from> : Selecting<Select<from, []>>;
class Mappable { list<Select> intrinsics = []; }
#endif

class DXILOp<int opcode, DXILOpClass opClass, DXILOpParamType returned,
             list<DXILOpParamType> parameters> : Mappable {
  string Doc = "";
  int OpCode = opcode;
  DXILOpClass OpClass = opClass;
  DXILOpParamType result = returned;
  list<DXILOpParamType> arguments = parameters;
  list<Overloads> overloads = [];
  list<Stages> stages = [Stages<[all_stages]>];
  list<Attributes> attributes = [];
}

let overloads = [Overloads<[FloatTy]>], attributes = [Attributes<[ReadNone]>] in
def Sin : DXILOp<13, unary, OverloadTy, [OverloadTy]>, Direct<int_sin>;

def Barrier : DXILOp<80, barrier, VoidTy, [Int32Ty]>, Selecting<Select<int_dx_sync, [I32<9>]>>;

let overloads = [Overloads<[Int32Ty]>] in
def WaveActiveOp : DXILOp<119, waveActiveOp, OverloadTy, [OverloadTy, Int8Ty, Int8Ty]>,
                   Selecting<Select<int_dx_wave_reduce_umax, [Index<0>, I8<3>, I8<1>]>>;
