// As little of LLVM's classes as -gen-intrinsic-impl reads. With MAIN, they are shaped as main's.
class IntrinsicProperty<bit implied = false> { bit IsDefault = implied; }
foreach name = ["NoMem", "ReadMem", "WriteMem", "ArgMemOnly", "InaccessibleMemOnly",
                "InaccessibleMemOrArgMemOnly", "NoReturn", "Cold", "NoDuplicate", "NoMerge",
                "Convergent", "Speculatable", "StrictFP", "NoCreateUndefOrPoison",
                "HasSideEffects", "TriviallyScalarizable"] in
  def Intr#name : IntrinsicProperty;
foreach name = ["NoCallback", "NoSync", "NoFree", "WillReturn"] in
  def Intr#name : IntrinsicProperty<true>;
def Throws : IntrinsicProperty;
def Commutative : IntrinsicProperty;

class Memory;
def InaccessibleMem : Memory;
def TargetMem0 : Memory;
class IntrRead<list<Memory> kinds> : IntrinsicProperty { list<Memory> MemLoc = kinds; }
class IntrWrite<list<Memory> kinds> : IntrinsicProperty { list<Memory> MemLoc = kinds; }

// Slot 0 is the result, and 1 the first argument.
class At<int slot> : IntrinsicProperty { int ArgNo = slot; }
class NoCapture<int slot> : At<slot>;
class NoAlias<int slot> : At<slot>;
class NoUndef<int slot> : At<slot>;
class NonNull<int slot> : At<slot>;
class Returned<int slot> : At<slot>;
class ReadOnly<int slot> : At<slot>;
class WriteOnly<int slot> : At<slot>;
class ReadNone<int slot> : At<slot>;
class ImmArg<int slot> : At<slot>;
class Align<int slot, int bytes> : At<slot> { int Align = bytes; }
class Dereferenceable<int slot, int bytes> : At<slot> { int Bytes = bytes; }
class Range<int slot, int low, int high> : At<slot> { int Lower = low; int Upper = high; }

class DefaultValue<int value> { int Value = value; }
class Defaulted<int slot, int value> : ImmArg<slot> { DefaultValue Default = DefaultValue<value>; }

class ArgProperty;
class ArgName<string name> : ArgProperty { string Name = name; }
class ImmArgPrinter<string name> : ArgProperty { string FuncName = name; }
class ArgInfo<int slot, list<ArgProperty> parts> : At<slot> { list<ArgProperty> Properties = parts; }

class IIT_Base<int number> { int Number = number; }
def IIT_I32 : IIT_Base<4>;
def IIT_Done : IIT_Base<0>;

class ValueType;
foreach name = ["i8", "i32", "iPTR", "iAny", "token", "isVoid", "OtherVT"] in def name : ValueType;

class LLVMType<ValueType vt, list<int> codes> { ValueType VT = vt; list<int> Sig = codes; }
class LLVMAnyType : LLVMType<iAny, [15, 1]>;
class LLVMMatchType<int overload> : LLVMType<OtherVT, [15, 7]> {
#ifdef MAIN
  int OverloadIndex = overload;
#else
  int Number = overload;
#endif
}
def byte : LLVMType<i8, [2]>;
def word : LLVMType<i32, [4]>;
def pointer : LLVMType<iPTR, [14]>;
def handle : LLVMType<token, [18]>;
def any : LLVMAnyType;
def llvm_vararg_ty : LLVMType<isVoid, [26]>;

class TypeInfoGen<list<LLVMType> results, list<LLVMType> parameters> {
  list<LLVMType> All = results # parameters;
  list<LLVMType> Overloads = !filter(type, All, !isa<LLVMAnyType>(type));
  bit isOverloaded = !not(!empty(Overloads));
  list<int> TypeSig = !foldl(!if(!empty(results), [0], []<int>), All, codes, type, codes # type.Sig);
#ifndef MAIN
  list<LLVMType> Types = !foreach(type, All,
      !if(!isa<LLVMMatchType>(type), Overloads[!cast<LLVMMatchType>(type).Number], type));
#endif
}

class SDNodeProperty;
def SDNPHasChain : SDNodeProperty;

class Intrinsic<list<LLVMType> results = [], list<LLVMType> parameters = [],
                list<IntrinsicProperty> properties = []> {
  string LLVMName = "";
  string TargetPrefix = "";
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = parameters;
  list<IntrinsicProperty> IntrProperties = properties;
  list<SDNodeProperty> Properties = [];
  bit DisableDefaultAttributes = true;
  TypeInfoGen TypeInfo = TypeInfoGen<results, parameters>;
}

class ClangBuiltin<string name> { string ClangBuiltinName = name; }
class MSBuiltin<string name> { string MSBuiltinName = name; }
