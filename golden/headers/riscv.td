// parity inc: -gen-riscv-target-def %s
// golden main.inc: -gen-riscv-target-def --llvm-version 23 %s
// golden taken.err: -gen-riscv-target-def --llvm-version 23 -DTAKEN %s
include "support/features.td"

class Stage<string name> { bit Experimental = !eq(!find(name, "experimental-"), 0); }
class RISCVExtension<string name, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, implies>, Stage<name> {
  int MajorVersion = 2;
  int MinorVersion = !size(implies);
}
class RISCVExtensionBitmask<int group, int position> { int GroupID = group; int BitPos = position; }
def Wide : SubtargetFeature<"64bit">;
def Unaligned : SubtargetFeature<"unaligned-vector-mem">;
def A : RISCVExtension<"a">, RISCVExtensionBitmask<1, 0>;
def I : RISCVExtension<"i">, RISCVExtensionBitmask<0, 8>;
def M : RISCVExtension<"experimental-m", [I, Wide]>;
foreach name = ["xtoy", "stoy", "zab", "zic"] in def name : RISCVExtension<name>;

class RISCVProfile<string name> : SubtargetFeature<name, [Wide, A, I]>, Stage<name>;
def Draft : RISCVProfile<"experimental-draft">;

class RISCVTuneFeature<string name, string on, string off, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, implies> {
  string PositiveDirectiveName = on;
  string NegativeDirectiveName = off;
}
def Fuse : RISCVTuneFeature<"fuse", "fuse", "no-fuse">;
def FuseMore : RISCVTuneFeature<"fuse-more", "more", "less", [Fuse]>;
#ifdef TAKEN
def Unroll : RISCVTuneFeature<"unroll", "unroll", "less">;
#endif

class RISCVProcessorModel<string name, list<SubtargetFeature> features> : ProcessorModel<name, features> {
  string DefaultMarch = "";
  int MVendorID = 0x489;
  int MArchID = -2;
  int MImpID = 0;
  list<RISCVTuneFeature> ConfigurableTuneFeatures = [];
}
def ALL : RISCVProcessorModel<"all", [xtoy, stoy, zab, zic, A, M, I, Wide, Unaligned]> {
  let ConfigurableTuneFeatures = [FuseMore];
}
def GIVEN : RISCVProcessorModel<"given", []> { let DefaultMarch = "rv32e"; }
class RISCVTuneProcessorModel<string name> : ProcessorModel<name, []>;
def TUNED : RISCVTuneProcessorModel<"tuned">;
