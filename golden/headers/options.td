// parity inc: -gen-opt-parser-defs %s
// parity rst: -gen-opt-rst %s
// golden twice.err: -gen-opt-parser-defs -DTWICE %s
// golden values.err: -gen-opt-parser-defs -DVALUES %s
include "support/options.td"

foreach name = ["Hidden", "Driver", "Linker"] in def name : Bit;
def run : SubCommand<"run">;
def build : SubCommand<"build">;
def Empty : OptionGroup<"<empty>">;
def Outputs : OptionGroup<"outputs"> {
  let Group = Empty;
  let EnumName = "OutputGroup";
  let HelpText = "Tab\there";
  let Flags = [Hidden];
}

def input : Option<OptionKind<"Input", 1, true>, [], "<input>">;
def o : Option<Separate, ["-", "--"], "o"> {
  let Group = Outputs;
  let HelpText = " Write \"café\" here\n";
  let MetaVarName = "<file>";
  let SubCommands = [run, build];
  let Visibility = [Driver, Linker];
}
def o_joined : Option<Joined, ["-", "--"], "o"> { let Alias = o; let AliasArgs = ["a", "b"]; }
def O : Option<Flag, ["/"], "O"> {
  let HelpTextsForVariants = [Variant<[Driver], "In the driver">];
  let KeyPath = "Opts.Level";
  let ImpliedValue = "Implied";
  let ShouldAlwaysEmit = true;
}
def open : Option<Joined, ["--"], "open="> { let ValuesCode = "list();"; let SubCommands = [run]; }
def mode : Option<Joined, ["--"], "mode="> {
  let HelpText = "Choose.";
  let Values = "fast,small,,safe";
  let KeyPath = "Opts.Mode";
  let MacroPrefix = "LANG_";
  let NormalizedValuesScope = "Mode";
  let NormalizedValues = ["Fast", "Small", "Safe"];
#ifdef VALUES
  let NormalizedValues = ["Fast"];
#endif
}
#ifdef TWICE
def output : Option<Flag, ["-", "--"], "o">;
#endif
