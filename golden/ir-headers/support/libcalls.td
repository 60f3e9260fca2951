// As little of LLVM's classes as -gen-runtime-libcalls reads.
def add;
def sub;

class Predicate<string test> { string Cond = test; }
def Always : Predicate<"">;

class Convention<string name> { string CallingConv = name; }
def Usual : Convention<"">;

class RuntimeLibcall { string Name = NAME; }
class RuntimeLibcallImpl<RuntimeLibcall call, string symbol = NAME> {
  RuntimeLibcall Provides = call;
  string LibCallFuncName = symbol;
  bit IsDefault = false;
}

class LibcallImpls<dag members, Predicate when = Always> {
  dag MemberList = members;
  Predicate AvailabilityPredicate = when;
  Convention CallingConv = ?;
}
class Called<dag members, Predicate when, Convention convention> : LibcallImpls<members, when> {
  let CallingConv = convention;
}

class SystemRuntimeLibrary<Predicate when, dag members> {
  Predicate TriplePred = when;
  Convention DefaultLibcallCallingConv = Usual;
  LibcallImpls MemberList = LibcallImpls<members>;
}
