// The classes and names that the DXIL backend looks for.

class Version<int major, int minor> {
  int Major = major;
  int Minor = minor;
}

// DXIL 1.N belongs to shader model 6.N.
foreach minor = 0...9 in
  def DXIL1_#minor : Version<1, minor>;

// Types

class DXILOpParamType<bit carriesOverload = false> {
  int isOverload = carriesOverload;
}

// The type that differs between an operation's overloads.
def OverloadTy : DXILOpParamType<true>;
// A struct of four values of the overload type.
def FourOfOverloadTy : DXILOpParamType<true>;
// One element of a vector overload.
def ElementOfOverloadTy : DXILOpParamType;

foreach stem = ["Void", "Int1", "Int8", "FloatPointer"] in
  def stem#Ty : DXILOpParamType;

// A resource read gives four values and a status, and a constant buffer gives one 128-bit row.
foreach stem = ["Half", "Float", "Double", "Int16", "Int32", "Int64"] in
  foreach wrapper = ["", "ResRet", "CBufRet"] in
    def wrapper#stem#Ty : DXILOpParamType;

foreach stem = ["Handle", "HitObject", "NodeHandle", "NodeRecordHandle",
                "BinaryWithCarry", "Dimensions", "NodeInfo", "NodeRecordInfo", "ResBind",
                "ResProps", "SamplePos", "SplitDouble", "TwoI32"] in
  def stem#Ty : DXILOpParamType;
def Fouri32s : DXILOpParamType;

// Overload types that the shader's author defines.
class DXILUserOverload;
def UserStruct : DXILUserOverload;
def UserObject : DXILUserOverload;

// Classes: an operation is called as `dx.op.<class>`. Each family defines its own.

class DXILOpClass;
def UnknownOpClass : DXILOpClass;

// Stages

class DXILShaderStage;
foreach stage = ["vertex", "hull", "domain", "geometry", "pixel", "amplification", "mesh",
                 "compute", "node", "raygeneration", "intersection", "anyhit", "closesthit",
                 "miss", "callable", "library"] in
  def ""#stage : DXILShaderStage;

// Stand-ins for every stage and for none.
def all_stages : DXILShaderStage;
def removed : DXILShaderStage;

// Attributes of the `dx.op` function

class DXILAttribute;
def ReadNone : DXILAttribute;    // memory(none)
def ReadOnly : DXILAttribute;    // memory(read)
def ArgMemOnly : DXILAttribute;  // memory(argmem: readwrite)
def NoDuplicate : DXILAttribute; // noduplicate
def NoReturn : DXILAttribute;    // noreturn

// Each of these holds from its version until a later entry of the same list replaces it.

class FromVersion<Version first> {
  Version dxil_version = first;
}
class Overloads<Version first, list<DXILOpParamType> items> : FromVersion<first> {
  list<DXILOpParamType> overload_types = items;
}
class Stages<Version first, list<DXILShaderStage> items> : FromVersion<first> {
  list<DXILShaderStage> shader_stages = items;
}
class Attributes<Version first, list<DXILAttribute> items> : FromVersion<first> {
  list<DXILAttribute> fn_attrs = items;
}

// Mappings

class LLVMType;
// Last among the parameters, it leaves their number open.
def llvm_vararg_ty : LLVMType;

// `int_a_b` is `llvm.a.b` in IR. Selections are checked against `parameters`.
class Intrinsic<list<LLVMType> results = [], list<LLVMType> parameters = [llvm_vararg_ty]> {
  string LLVMName = "";
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = parameters;
}

class IntrinArgSelectType;
foreach kind = ["Index", "I8", "I32"] in
  def IntrinArgSelect_#kind : IntrinArgSelectType;

// One argument of an operation: an argument of the intrinsic, or a constant.
class IntrinArgSelect<IntrinArgSelectType kind, int number> {
  IntrinArgSelectType type = kind;
  int value = number;
}
class IntrinArgIndex<int position> : IntrinArgSelect<IntrinArgSelect_Index, position>;
class IntrinArgI8<int constant> : IntrinArgSelect<IntrinArgSelect_I8, constant>;
class IntrinArgI32<int constant> : IntrinArgSelect<IntrinArgSelect_I32, constant>;

// With no selection, the operation takes the intrinsic's arguments as they are.
class IntrinSelect<Intrinsic source, list<IntrinArgSelect> selection = []> {
  Intrinsic intrinsic = source;
  list<IntrinArgSelect> arg_selects = selection;
}

// Operands and rules, which llvm-tblgen ignores

// The values that an operand takes. `id` names the rule that any other value breaks.
class DXILEnum<string doc, bit flags = false, string id = "Documented.EnumValue"> {
  string Doc = doc;
  bit IsFlags = flags;
  string Code = id;
}

def NoEnum : DXILEnum<"An enum with no values stands for none.">;

// `def Color_Red` is the value `Red` of the enum `Color`.
class DXILEnumValue<int number, string doc> {
  DXILEnum Enum = ?;
  int Value = number;
  string Doc = doc;
  Version Since = DXIL1_0;
}

// Wherever all of `conditions` hold, `requirement` must. Rules.td has the tests.
class DXILRule<string id, dag requirement, list<dag> conditions = []> {
  string Code = id;
  dag Needs = requirement;
  list<dag> When = conditions;
}

class DXILOperand<DXILOpParamType type, string name, string doc, list<DXILRule> rules = [],
                  DXILEnum values = NoEnum, bit literal = false, bit optional = false,
                  bit computed = false> {
  DXILOpParamType Type = type;
  string Name = name;
  string Doc = doc;
  list<DXILRule> Rules = rules;
  DXILEnum Values = values;
  // DXIL declares it `const`.
  bit IsLiteral = literal;
  // Some legal calls leave it undef.
  bit IsOptional = optional;
  // Shaders compute it, although it has an enum or a range.
  bit IsComputed = computed;
}

// Operations

class DXILOp<int opcode, DXILOpClass opClass> {
  int OpCode = opcode;
  DXILOpClass OpClass = opClass;
  string Doc = "";
  DXILOpParamType result = ?;
  list<DXILOpParamType> arguments = [];
  list<Overloads> overloads = [];
  list<Stages> stages = ?;
  list<Attributes> attributes = [];
  list<IntrinSelect> intrinsics = [];

  // llvm-tblgen ignores the fields from here on.

  // DXIL's own name, where the record has LLVM's.
  string dxil_name = ?;
  // The positions in `arguments` that take only literals.
  list<int> const_arguments = [];
  // The element types of vector overloads. With one, an i1 or i32 result is a vector too.
  list<Overloads> vector_overloads = [];
  DXILUserOverload user_overload = ?;
  // One for each of `arguments`, or none.
  list<DXILOperand> operands = [];
  // The rules that belong to no one operand.
  list<DXILRule> call_rules = [];
}
