// As much of the schema of LLVM's DXIL.td as Toy.td uses.

class Version<int major, int minor> {
  int Major = major;
  int Minor = minor;
}
def DXIL1_0 : Version<1, 0>;

class DXILOpParamType<bit carriesOverload = false> { int isOverload = carriesOverload; }
def OverloadTy : DXILOpParamType<true>;
foreach stem = ["Void", "Half", "Float", "Int8", "Int32"] in
  def stem#Ty : DXILOpParamType;

class DXILShaderStage;
def compute : DXILShaderStage;
def all_stages : DXILShaderStage;

class DXILAttribute;
def ReadNone : DXILAttribute;
def NoDuplicate : DXILAttribute;

class FromFirstVersion { Version dxil_version = DXIL1_0; }
class Overloads<list<DXILOpParamType> items> : FromFirstVersion {
  list<DXILOpParamType> overload_types = items;
}
class Stages<list<DXILShaderStage> items> : FromFirstVersion {
  list<DXILShaderStage> shader_stages = items;
}
class Attributes<list<DXILAttribute> items> : FromFirstVersion {
  list<DXILAttribute> fn_attrs = items;
}

class IntrinArgSelectType;
foreach kind = ["Index", "I8", "I32"] in
  def IntrinArgSelect_#kind : IntrinArgSelectType;

class IntrinArgSelect<IntrinArgSelectType kind, int number> {
  IntrinArgSelectType type = kind;
  int value = number;
}
class IntrinArgIndex<int position> : IntrinArgSelect<IntrinArgSelect_Index, position>;
class IntrinArgI8<int constant> : IntrinArgSelect<IntrinArgSelect_I8, constant>;
class IntrinArgI32<int constant> : IntrinArgSelect<IntrinArgSelect_I32, constant>;

class Intrinsic;
class IntrinSelect<Intrinsic source, list<IntrinArgSelect> selection = []> {
  Intrinsic intrinsic = source;
  list<IntrinArgSelect> arg_selects = selection;
}

class DXILOpClass;
class DXILOp<int opcode, DXILOpClass opClass, string doc> {
  int OpCode = opcode;
  DXILOpClass OpClass = opClass;
  string Doc = doc;
  DXILOpParamType result = OverloadTy;
  list<DXILOpParamType> arguments = [];
  list<Overloads> overloads = [];
  list<Stages> stages = [Stages<[all_stages]>];
  list<Attributes> attributes = [];
  list<IntrinSelect> intrinsics = [];
}
