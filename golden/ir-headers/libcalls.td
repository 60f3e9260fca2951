// parity inc: -gen-runtime-libcalls %s
// parity rivals.inc: -gen-runtime-libcalls -DRIVALS %s
// golden rivals.out: check -DRIVALS %s
// rejects member.err: -gen-runtime-libcalls -DMEMBER %s
// rejects twice.err: -gen-runtime-libcalls -DTWICE %s
include "support/libcalls.td"

def MUL_I8 : RuntimeLibcall;
def MUL_I16 : RuntimeLibcall;
def COPY : RuntimeLibcall;
def FILL : RuntimeLibcall;

def mul16 : RuntimeLibcallImpl<MUL_I16, "mul">;
def mul08 : RuntimeLibcallImpl<MUL_I8, "mul">;
def copy : RuntimeLibcallImpl<COPY>;
def fast_copy : RuntimeLibcallImpl<COPY>;
def fill : RuntimeLibcallImpl<FILL>;

def isTiny : Predicate<"TT.isTiny()">;
def isWide : Predicate<"TT.isWide()">;
def Fast : Convention<"CallingConv::Fast">;
def Arithmetic : LibcallImpls<(add mul16, mul08)>;

def Tiny : SystemRuntimeLibrary<isTiny,
    (add Called<(add fast_copy), isWide, Fast>, LibcallImpls<(add fill), isWide>,
         (sub Arithmetic, mul16), Called<(add copy), Always, Fast>)>;
let DefaultLibcallCallingConv = Fast in def Wide : SystemRuntimeLibrary<isWide, (add Arithmetic)>;

#ifdef RIVALS
def Rivals : SystemRuntimeLibrary<Always, (add fast_copy, copy)>;
#endif
#ifdef MEMBER
def Bad : SystemRuntimeLibrary<isTiny, (add COPY)>;
#endif
#ifdef TWICE
def Inner : LibcallImpls<(add copy), isWide>;
def Outer : LibcallImpls<(add Inner), isTiny>;
def Bad : SystemRuntimeLibrary<isTiny, (add Outer)>;
#endif
