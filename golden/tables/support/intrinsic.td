// As little of an intrinsic as llvm-tblgen reads.
class IntrinsicProperty { bit IsDefault = false; }
def IntrNoMem : IntrinsicProperty;
def IntrReadMem : IntrinsicProperty;

class LLVMType;
def fixed : LLVMType;
def any : LLVMType;

class TypeInfoGen<list<LLVMType> types> {
  list<LLVMType> Types = types;
  bit isOverloaded = !not(!empty(!filter(type, types, !eq(type, any))));
}

class SDNodeProperty;
class Intrinsic<list<LLVMType> results, list<IntrinsicProperty> properties = [], string name = ""> {
  string LLVMName = name;
  string TargetPrefix = "";
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = [];
  list<IntrinsicProperty> IntrProperties = properties;
  list<SDNodeProperty> Properties = [];
  bit DisableDefaultAttributes = true;
  TypeInfoGen TypeInfo = TypeInfoGen<results>;
}
