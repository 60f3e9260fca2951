// parity h: -gen-directive-decl %s
// parity inc: -gen-directive-impl %s
// parity plain.h: -gen-directive-decl -DPLAIN %s
// golden main.h: -gen-directive-decl --llvm-version 23 %s
// golden repeated.err: -gen-directive-decl -DREPEATED %s
// golden leaves.err: -gen-directive-impl -DLEAVES %s
// golden circle.err: -gen-directive-impl -DCIRCLE %s
// golden default.err: -gen-directive-impl -DNO_DEFAULT %s
// golden second.err: -gen-directive-decl -DSECOND %s
include "support/directives.td"

// Only a language of this name has sets for Clang.
def Toy : DirectiveLanguage<"OpenACC"> {
#ifdef PLAIN
  let cppNamespace = "";
  let makeEnumAvailableInNamespace = false;
  let enableBitmaskEnumInNamespace = false;
#endif
}

def Fast : EnumVal<"very fast", 1>;
def Other : EnumVal<"other", -1> { let isDefault = true; }
def Tiled : LoopModifier<"tiled">;

def Bare : Clause<"no_wait"> { let isDefault = true; let clangAccSpelling = "NOWAIT"; }
def Hidden : Clause<"hidden"> { let isImplicit = true; let clangClass = "HiddenClause"; }
def List : Clause<"", "Name"> {
  let spellings = [Spelling<"num_things", 50>, Spelling<"things", 0, 49>];
  let isValueList = true;
  let isValueOptional = true;
  let defaultValue = "*";
  let prefix = "all";
}
def Mode : Clause<"mode", "ModeKind"> {
  let clangClass = "ModeClause";
  let enumClauseValue = "ModeKind";
  let allowedClauseValues = [Fast, Other];
  let prefix = "as";
  let isPrefixOptional = false;
}
def Size : Clause<"size", "ScalarIntExpr"> { let isValueOptional = true; }

def Block : Directive<"unknown", AS_Block> {
  let isDefault = true;
  let allowedClauses = [VersionedClause<List, 5, 7>];
  let allowedOnceClauses = [VersionedClause<Size>];
  let requiredClauses = [VersionedClause<Size, 3>, VersionedClause<Bare>];
#ifdef NO_DEFAULT
  let isDefault = false;
#endif
#ifdef REPEATED
  let allowedExclusiveClauses = [VersionedClause<List>, VersionedClause<Mode>, VersionedClause<Mode>];
#endif
}
def Loop : Directive<"each row", AS_LoopNest> {
  let languages = [L_Fortran];
  let allowedLoopModifiers = [Tiled];
}
let leafConstructs = [Block, Loop] in {
  def AEnd : Directive<"end both", AS_None>;
  def Both : Directive<"both">;
}

#ifdef LEAVES
def Declare : Directive<"declare", AS_Declaration>;
def Mixed : Directive<"mixed"> { let leafConstructs = [Block, Declare]; }
#endif
#ifdef CIRCLE
def Circle : Directive<"circle"> { let leafConstructs = [Circle]; }
#endif
#ifdef SECOND
def Again : DirectiveLanguage<"Again">;
#endif
