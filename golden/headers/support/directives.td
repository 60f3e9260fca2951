// The fields that the directive backends read.
class DirectiveLanguage<string n> {
  string name = n;
  string cppNamespace = "toy";
  string directivePrefix = "D_";
  string clausePrefix = "C_";
  string loopModifierPrefix = "M_";
  bit makeEnumAvailableInNamespace = true;
  bit enableBitmaskEnumInNamespace = true;
  string includeHeader = "";
  string clauseEnumSetClass = "ClauseSet";
  string flangClauseBaseClass = "ToyClause";
}
class Versioned<int first, int last> { int minVersion = first; int maxVersion = last; }
class Spelling<string text, int first = 0, int last = 0x7FFFFFFF> : Versioned<first, last> {
  string spelling = text;
}
class Named<string n> { string name = n; }
class Defaultable { bit isDefault = false; }
class EnumVal<string n, int v> : Named<n>, Defaultable { int value = v; bit isUserValue = true; }
class Clause<string text, string argument = ""> : Defaultable {
  list<Spelling> spellings = [Spelling<text>];
  string clangClass = "";
  string clangAccSpelling = "";
  string flangClass = argument;
  string enumClauseValue = "";
  list<EnumVal> allowedClauseValues = [];
  string defaultValue = "";
  string prefix = "";
  bit isPrefixOptional = true;
  bit skipFlangUnparser = false;
  bit isValueOptional = false;
  bit isValueList = false;
  bit isImplicit = false;
}
class VersionedClause<Clause c, int first = 1, int last = 99> : Versioned<first, last> {
  Clause clause = c;
}
class Association<string n> : Named<n>;
foreach n = ["Block", "Declaration", "FromLeaves", "LoopNest", "None"] in def AS_#n : Association<n>;
class Category<string n> : Named<n>;
def Executable : Category<"Executable">;
class SourceLanguage<string n> : Named<n>;
def L_C : SourceLanguage<"C">;
def L_Fortran : SourceLanguage<"Fortran">;
class LoopModifier<string text> { list<Spelling> spellings = [Spelling<text>]; }
class Directive<string text, Association a = AS_FromLeaves> : Defaultable {
  list<Spelling> spellings = [Spelling<text>];
  list<VersionedClause> allowedClauses = [];
  list<VersionedClause> allowedOnceClauses = [];
  list<VersionedClause> allowedExclusiveClauses = [];
  list<VersionedClause> requiredClauses = [];
  list<Directive> leafConstructs = [];
  list<LoopModifier> allowedLoopModifiers = [];
  Association association = a;
  Category category = Executable;
  list<SourceLanguage> languages = [L_C, L_Fortran];
}
