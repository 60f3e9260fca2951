// The fields that the backends of the target parser read.
class SubtargetFeature<string name, list<SubtargetFeature> implies = []> {
  string Name = name;
  string FieldName = "";
  string Value = name;
  string Desc = "Enable " # name;
  list<SubtargetFeature> Implies = implies;
}
class Processor<string name, list<SubtargetFeature> features> {
  string Name = name;
  list<SubtargetFeature> Features = features;
}
class ProcessorModel<string name, list<SubtargetFeature> features> : Processor<name, features>;
class ProcessorAlias<string name, string processor> { string Name = name; string Alias = processor; }
