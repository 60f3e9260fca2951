// What the intrinsics' actions refuse, or warn of, is a finding too.
// golden txt: check %s
// golden refused.txt: check -DMISNAMED %s
class LLVMType;
class IntrinsicProperty;
class TypeInfoGen { list<int> TypeSig = []; bit isOverloaded = false; }
class Intrinsic<string name = ""> {
  string LLVMName = name;
  string TargetPrefix = "";
  list<LLVMType> RetTypes = [];
  list<LLVMType> ParamTypes = [];
  list<IntrinsicProperty> IntrProperties = [];
  bit DisableDefaultAttributes = true;
  TypeInfoGen TypeInfo = TypeInfoGen<>;
}
def int_spelt : Intrinsic<"llvm.spelt">;
#ifdef MISNAMED
def int_misnamed : Intrinsic<"other.name">;
#endif
// golden names.txt: check -DRESERVED %s
#ifdef RESERVED
def int_and : Intrinsic;
def int_num_intrinsics : Intrinsic;
#endif
