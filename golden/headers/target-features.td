// parity inc: -gen-target-features %s
// golden many.err: -gen-target-features -DMANY %s
include "support/features.td"

class Target;
def Toy : Target;
def Base : SubtargetFeature<"z10">;
def Wide : SubtargetFeature<"z9", [Base]>;
foreach i = 1...64 in def Unnamed#i : SubtargetFeature<"">;
def : Processor<"small", []>;
def : Processor<"large", [Wide, Unnamed2]>;
#ifdef MANY
foreach i = 67...384 in def X#i : SubtargetFeature<"">;
#endif
