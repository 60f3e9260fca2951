// parity inc: -gen-arm-target-def %s
// golden main.inc: -gen-arm-target-def --llvm-version 23 %s
// golden alias.err: -gen-arm-target-def -DALIAS %s
// golden architectures.err: -gen-arm-target-def -DARCHITECTURES %s
// rejects twice.err: -gen-arm-target-def -DTWICE %s
// rejects architecture-twice.err: -gen-arm-target-def -DARCHITECTURE_TWICE %s
// rejects implied.err: -gen-arm-target-def -DIMPLIED %s
include "support/features.td"

// Enough of them to make the hash table grow.
let FieldName = "ARMProcFamily" in
  foreach i = 1...14 in def Family#i : SubtargetFeature<"Core"#i>;

class Extension<string name, list<SubtargetFeature> implies = []> : SubtargetFeature<name, implies> {
  string ArchExtKindSpelling = "aek_" # NAME;
  string ArchFeatureName = "FEAT_" # NAME;
  string UserVisibleName = "";
  string UserVisibleAlias = "";
}
def Float : Extension<"fp-base"> { let UserVisibleName = "fp"; let UserVisibleAlias = "float"; }
def Vector : Extension<"dot", [Float, Family1]>;

class FMVExtension<string name> {
  string Name = name;
  string BackendFeature = name;
  string FeatureBit = "FEAT_" # name;
  string PriorityBit = "PRIOR_" # name;
}
foreach name = ["fp", "dot", "P0"] in def : FMVExtension<name>;

class Architecture64<int major, int minor, string profile, list<Extension> defaults>
    : SubtargetFeature<"v" # major # profile> {
  int Major = major;
  int Minor = minor;
  string Profile = profile;
  list<Extension> DefaultExts = defaults;
}
def HasV8_0aOps : Architecture64<8, 0, "a", []>;
def Later : Architecture64<9, 2, "r", [Float, Vector]>;

def : ProcessorModel<"generic", [Float]>;
def : ProcessorModel<"toy", [Family2, Later, Vector]>;
def : ProcessorModel<"apple-latest", [Later]>;
def : ProcessorAlias<"plaything", "toy">;
#ifdef ALIAS
def : ProcessorAlias<"any", "generc">;
#endif
#ifdef ARCHITECTURES
def : ProcessorModel<"torn", [HasV8_0aOps, Later]>;
#endif
#ifdef TWICE
def : ProcessorModel<"stutter", [Later, Float, Float]>;
#endif
#ifdef ARCHITECTURE_TWICE
def : ProcessorModel<"stutter", [Later, Later]>;
#endif
#ifdef IMPLIED
class ExtensionWithMArch : Extension<NAME>;
def Crc : ExtensionWithMArch;
def Bundle : SubtargetFeature<"bundle", [Crc]>;
def Latest : Architecture64<9, 3, "a", []> { let Implies = [Bundle]; }
def : ProcessorModel<"new", [Latest]>;
#endif
