// The fields that the option backends read.
class OptionKind<string name, int precedence = 0, bit sentinel = false> {
  string Name = name;
  int Precedence = precedence;
  bit Sentinel = sentinel;
}
def Flag : OptionKind<"Flag">;
def Separate : OptionKind<"Separate">;
def Joined : OptionKind<"Joined", 1>;
class Bit;
class Entry<string name> {
  string Name = name;
  string EnumName;
  string HelpText;
  list<Bit> Flags = [];
  list<Bit> Visibility = [];
}
class OptionGroup<string name> : Entry<name> { OptionGroup Group; }
class Variant<list<Bit> visibilities, string text> {
  list<Bit> Visibilities = visibilities;
  string Text = text;
}
class SubCommand<string name> { string Name = name; string HelpText = "Do " # name; string Usage = ""; }
class Option<OptionKind kind, list<string> prefixes, string name> : Entry<name> {
  OptionKind Kind = kind;
  list<string> Prefixes = prefixes;
  int NumArgs = 0;
  OptionGroup Group;
  Option Alias;
  list<string> AliasArgs = [];
  list<Variant> HelpTextsForVariants = [];
  list<SubCommand> SubCommands = [];
  string MetaVarName;
  string Values;
  string ValuesCode;
  string KeyPath;
  string DefaultValue = "Default";
  string ImpliedValue;
  string ImpliedCheck = "false";
  string MacroPrefix = "";
  string ShouldParse = "true";
  bit ShouldAlwaysEmit = false;
  string Normalizer = "read";
  string Denormalizer = "write";
  string ValueMerger = "merge";
  string ValueExtractor = "extract";
  string NormalizedValuesScope = "";
  list<string> NormalizedValues;
}
