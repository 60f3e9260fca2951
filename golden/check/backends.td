// What a backend with no rules of its own refuses, or warns of, is a finding too.
// golden txt: check %s
// golden refused.txt: check -DMISNAMED %s
class TypeInfoGen;
class Intrinsic<string name = ""> { string LLVMName = name; string TargetPrefix = ""; }
def int_spelt : Intrinsic<"llvm.spelt">;
#ifdef MISNAMED
def int_misnamed : Intrinsic<"other.name">;
#endif
