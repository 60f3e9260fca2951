#ifdef GEN_FLANG_DIRECTIVE_CLAUSE_SETS
#undef GEN_FLANG_DIRECTIVE_CLAUSE_SETS

namespace llvm::toy {

// Sets for end both

static ClauseSet allowedClauses_D_end_both {
};

static ClauseSet allowedOnceClauses_D_end_both {
};

static ClauseSet allowedExclusiveClauses_D_end_both {
};

static ClauseSet requiredClauses_D_end_both {
};
// Sets for unknown

static ClauseSet allowedClauses_D_unknown {
  Clause::C_things,
};

static ClauseSet allowedOnceClauses_D_unknown {
  Clause::C_size,
};

static ClauseSet allowedExclusiveClauses_D_unknown {
};

static ClauseSet requiredClauses_D_unknown {
  Clause::C_size,
  Clause::C_no_wait,
};
// Sets for both

static ClauseSet allowedClauses_D_both {
};

static ClauseSet allowedOnceClauses_D_both {
};

static ClauseSet allowedExclusiveClauses_D_both {
};

static ClauseSet requiredClauses_D_both {
};
// Sets for each row

static ClauseSet allowedClauses_D_each_row {
};

static ClauseSet allowedOnceClauses_D_each_row {
};

static ClauseSet allowedExclusiveClauses_D_each_row {
};

static ClauseSet requiredClauses_D_each_row {
};

} // namespace llvm::toy

#endif // GEN_FLANG_DIRECTIVE_CLAUSE_SETS

#ifdef GEN_FLANG_DIRECTIVE_CLAUSE_MAP
#undef GEN_FLANG_DIRECTIVE_CLAUSE_MAP

{
  {llvm::toy::Directive::D_end_both,
    {
      llvm::toy::allowedClauses_D_end_both,
      llvm::toy::allowedOnceClauses_D_end_both,
      llvm::toy::allowedExclusiveClauses_D_end_both,
      llvm::toy::requiredClauses_D_end_both,
    }
  },
  {llvm::toy::Directive::D_unknown,
    {
      llvm::toy::allowedClauses_D_unknown,
      llvm::toy::allowedOnceClauses_D_unknown,
      llvm::toy::allowedExclusiveClauses_D_unknown,
      llvm::toy::requiredClauses_D_unknown,
    }
  },
  {llvm::toy::Directive::D_both,
    {
      llvm::toy::allowedClauses_D_both,
      llvm::toy::allowedOnceClauses_D_both,
      llvm::toy::allowedExclusiveClauses_D_both,
      llvm::toy::requiredClauses_D_both,
    }
  },
  {llvm::toy::Directive::D_each_row,
    {
      llvm::toy::allowedClauses_D_each_row,
      llvm::toy::allowedOnceClauses_D_each_row,
      llvm::toy::allowedExclusiveClauses_D_each_row,
      llvm::toy::requiredClauses_D_each_row,
    }
  },
}

#endif // GEN_FLANG_DIRECTIVE_CLAUSE_MAP

#ifdef GEN_FLANG_CLAUSE_PARSER_CLASSES
#undef GEN_FLANG_CLAUSE_PARSER_CLASSES

EMPTY_CLASS(NoWait);
EMPTY_CLASS(Hidden);
WRAPPER_CLASS(Things, std::optional<std::list<Name>>);
WRAPPER_CLASS(Mode, ModeKind);
WRAPPER_CLASS(Size, std::optional<ScalarIntExpr>);

#endif // GEN_FLANG_CLAUSE_PARSER_CLASSES

#ifdef GEN_FLANG_CLAUSE_PARSER_CLASSES_LIST
#undef GEN_FLANG_CLAUSE_PARSER_CLASSES_LIST

NoWait
, Hidden
, Things
, Mode
, Size

#endif // GEN_FLANG_CLAUSE_PARSER_CLASSES_LIST

#ifdef GEN_FLANG_DUMP_PARSE_TREE_CLAUSES
#undef GEN_FLANG_DUMP_PARSE_TREE_CLAUSES

NODE(ToyClause, NoWait)
NODE(ToyClause, Hidden)
NODE(ToyClause, Things)
NODE(ToyClause, Mode)
NODE(ToyClause, Size)

#endif // GEN_FLANG_DUMP_PARSE_TREE_CLAUSES

#ifdef GEN_FLANG_CLAUSE_UNPARSE
#undef GEN_FLANG_CLAUSE_UNPARSE

void Before(const ToyClause::NoWait &) { Word("NO_WAIT"); }
void Before(const ToyClause::Hidden &) { Word("HIDDEN"); }
void Unparse(const ToyClause::Things &x) {
  Word("THINGS");
  Put("(");
  if (x.v.has_value())
    Walk(x.v, ",");
  else
    Put("*");
  Put(")");
}
void Unparse(const ToyClause::Mode &x) {
  Word("MODE");
  Put("(");
  Walk(x.v);
  Put(")");
}
void Unparse(const ToyClause::Size &x) {
  Word("SIZE");
  Walk("(", x.v, ")");
}

#endif // GEN_FLANG_CLAUSE_UNPARSE

#ifdef GEN_FLANG_CLAUSE_CHECK_ENTER
#undef GEN_FLANG_CLAUSE_CHECK_ENTER

void Enter(const parser::ToyClause::NoWait &);
void Enter(const parser::ToyClause::Hidden &);
void Enter(const parser::ToyClause::Things &);
void Enter(const parser::ToyClause::Mode &);
void Enter(const parser::ToyClause::Size &);

#endif // GEN_FLANG_CLAUSE_CHECK_ENTER

#ifdef GEN_FLANG_CLAUSE_PARSER_KIND_MAP
#undef GEN_FLANG_CLAUSE_PARSER_KIND_MAP

if constexpr (std::is_same_v<A, parser::ToyClause::NoWait>)
  return llvm::toy::Clause::C_no_wait;
if constexpr (std::is_same_v<A, parser::ToyClause::Hidden>)
  return llvm::toy::Clause::C_hidden;
if constexpr (std::is_same_v<A, parser::ToyClause::Things>)
  return llvm::toy::Clause::C_things;
if constexpr (std::is_same_v<A, parser::ToyClause::Mode>)
  return llvm::toy::Clause::C_mode;
if constexpr (std::is_same_v<A, parser::ToyClause::Size>)
  return llvm::toy::Clause::C_size;
llvm_unreachable("Invalid OpenACC Parser clause");

#endif // GEN_FLANG_CLAUSE_PARSER_KIND_MAP

#ifdef GEN_FLANG_CLAUSES_PARSER
#undef GEN_FLANG_CLAUSES_PARSER

TYPE_PARSER(
  "things" >> construct<ToyClause>(construct<ToyClause::Things>(maybe(parenthesized(nonemptyList("all:" >> name || name))))) ||
  "size" >> construct<ToyClause>(construct<ToyClause::Size>(maybe(parenthesized(scalarIntExpr)))) ||
  "num_things" >> construct<ToyClause>(construct<ToyClause::Things>(maybe(parenthesized(nonemptyList("all:" >> name || name))))) ||
  "no_wait" >> construct<ToyClause>(construct<ToyClause::NoWait>()) ||
  "mode" >> construct<ToyClause>(construct<ToyClause::Mode>(parenthesized("as:" >> Parser<ModeKind>{}))) ||
  "hidden" >> construct<ToyClause>(construct<ToyClause::Hidden>())
)

#endif // GEN_FLANG_CLAUSES_PARSER

#ifdef GEN_CLANG_DIRECTIVE_CLAUSE_SETS
#undef GEN_CLANG_DIRECTIVE_CLAUSE_SETS

namespace clang::toy {

// Sets for end both

static ClauseSet allowedClauses_D_end_both {
};

static ClauseSet allowedOnceClauses_D_end_both {
};

static ClauseSet allowedExclusiveClauses_D_end_both {
};

static ClauseSet requiredClauses_D_end_both {
};
// Sets for unknown

static ClauseSet allowedClauses_D_unknown {
  OpenACCClauseKind::Things,
};

static ClauseSet allowedOnceClauses_D_unknown {
  OpenACCClauseKind::Size,
};

static ClauseSet allowedExclusiveClauses_D_unknown {
};

static ClauseSet requiredClauses_D_unknown {
  OpenACCClauseKind::Size,
  OpenACCClauseKind::NOWAIT,
};
// Sets for both

static ClauseSet allowedClauses_D_both {
};

static ClauseSet allowedOnceClauses_D_both {
};

static ClauseSet allowedExclusiveClauses_D_both {
};

static ClauseSet requiredClauses_D_both {
};
// Sets for each row

static ClauseSet allowedClauses_D_each_row {
};

static ClauseSet allowedOnceClauses_D_each_row {
};

static ClauseSet allowedExclusiveClauses_D_each_row {
};

static ClauseSet requiredClauses_D_each_row {
};

} // namespace clang::toy

#endif // GEN_CLANG_DIRECTIVE_CLAUSE_SETS

#ifdef GEN_CLANG_DIRECTIVE_CLAUSE_MAP
#undef GEN_CLANG_DIRECTIVE_CLAUSE_MAP

{
  {clang::OpenACCDirectiveKind::EndBoth,
    {
      clang::toy::allowedClauses_D_end_both,
      clang::toy::allowedOnceClauses_D_end_both,
      clang::toy::allowedExclusiveClauses_D_end_both,
      clang::toy::requiredClauses_D_end_both,
    }
  },
  {clang::OpenACCDirectiveKind::Invalid,
    {
      clang::toy::allowedClauses_D_unknown,
      clang::toy::allowedOnceClauses_D_unknown,
      clang::toy::allowedExclusiveClauses_D_unknown,
      clang::toy::requiredClauses_D_unknown,
    }
  },
  {clang::OpenACCDirectiveKind::Both,
    {
      clang::toy::allowedClauses_D_both,
      clang::toy::allowedOnceClauses_D_both,
      clang::toy::allowedExclusiveClauses_D_both,
      clang::toy::requiredClauses_D_both,
    }
  },
  {clang::OpenACCDirectiveKind::EachRow,
    {
      clang::toy::allowedClauses_D_each_row,
      clang::toy::allowedOnceClauses_D_each_row,
      clang::toy::allowedExclusiveClauses_D_each_row,
      clang::toy::requiredClauses_D_each_row,
    }
  },
}

#endif // GEN_CLANG_DIRECTIVE_CLAUSE_MAP

#ifdef GEN_CLANG_CLAUSE_CLASS
#undef GEN_CLANG_CLAUSE_CLASS

#ifndef CLAUSE
#define CLAUSE(Enum, Str, Implicit)
#endif
#ifndef CLAUSE_CLASS
#define CLAUSE_CLASS(Enum, Str, Class)
#endif
#ifndef CLAUSE_NO_CLASS
#define CLAUSE_NO_CLASS(Enum, Str)
#endif

#define __CLAUSE(Name, Class)                      \
  CLAUSE(C_##Name, #Name, /* Implicit */ false) \
  CLAUSE_CLASS(C_##Name, #Name, Class)
#define __CLAUSE_NO_CLASS(Name)                    \
  CLAUSE(C_##Name, #Name, /* Implicit */ false) \
  CLAUSE_NO_CLASS(C_##Name, #Name)
#define __IMPLICIT_CLAUSE_CLASS(Name, Str, Class)  \
  CLAUSE(C_##Name, Str, /* Implicit */ true)    \
  CLAUSE_CLASS(C_##Name, Str, Class)
#define __IMPLICIT_CLAUSE_NO_CLASS(Name, Str)      \
  CLAUSE(C_##Name, Str, /* Implicit */ true)    \
  CLAUSE_NO_CLASS(C_##Name, Str)

__CLAUSE_NO_CLASS(no_wait)
__IMPLICIT_CLAUSE_CLASS(hidden, "hidden", HiddenClause)
__CLAUSE_NO_CLASS(things)
__CLAUSE(mode, ModeClause)
__CLAUSE_NO_CLASS(size)

#undef __IMPLICIT_CLAUSE_NO_CLASS
#undef __IMPLICIT_CLAUSE_CLASS
#undef __CLAUSE_NO_CLASS
#undef __CLAUSE
#undef CLAUSE_NO_CLASS
#undef CLAUSE_CLASS
#undef CLAUSE

#endif // GEN_CLANG_CLAUSE_CLASS

#ifdef GEN_DIRECTIVES_IMPL
#undef GEN_DIRECTIVES_IMPL

#include "llvm/Frontend/Directive/Spelling.h"
#include "llvm/Support/ErrorHandling.h"
#include <utility>

std::pair<llvm::toy::Directive, llvm::directive::VersionRange> llvm::toy::getOpenACCDirectiveKindAndVersions(llvm::StringRef Str) {
  directive::VersionRange All; // Default-initialized to "all versions"
  return StringSwitch<std::pair<Directive, directive::VersionRange>>(Str)
    .Case("end both", {D_end_both, All})
    .Case("unknown", {D_unknown, All})
    .Case("both", {D_both, All})
    .Case("each row", {D_each_row, All})
    .Default({D_unknown, All});
}

llvm::StringRef llvm::toy::getOpenACCDirectiveName(llvm::toy::Directive Kind, unsigned Version) {
  switch (Kind) {
    case D_end_both:
      return "end both";
    case D_unknown:
      return "unknown";
    case D_both:
      return "both";
    case D_each_row:
      return "each row";
  }
  llvm_unreachable("Invalid OpenACC Directive kind");
}

std::pair<llvm::toy::Clause, llvm::directive::VersionRange> llvm::toy::getOpenACCClauseKindAndVersions(llvm::StringRef Str) {
  directive::VersionRange All; // Default-initialized to "all versions"
  return StringSwitch<std::pair<Clause, directive::VersionRange>>(Str)
    .Case("no_wait", {C_no_wait, All})
    .Case("hidden", {C_no_wait, All})
    .Case("num_things", {C_things, {50, 2147483647}})
    .Case("things", {C_things, {0, 49}})
    .Case("mode", {C_mode, All})
    .Case("size", {C_size, All})
    .Default({C_no_wait, All});
}

llvm::StringRef llvm::toy::getOpenACCClauseName(llvm::toy::Clause Kind, unsigned Version) {
  switch (Kind) {
    case C_no_wait:
      return "no_wait";
    case C_hidden:
      return "hidden";
    case C_things: {
      static constexpr llvm::directive::Spelling C_things_spellings[] = {
          {"things", {0, 49}},
          {"num_things", {50, 2147483647}},
      };
      return llvm::directive::FindName(C_things_spellings, Version);
    }
    case C_mode:
      return "mode";
    case C_size:
      return "size";
  }
  llvm_unreachable("Invalid OpenACC Clause kind");
}

llvm::toy::ModeKind llvm::toy::getModeKind(llvm::StringRef Str) {
  return StringSwitch<ModeKind>(Str)
    .Case("very_fast",Fast)
    .Case("other",Other)
    .Default(Other);
}

llvm::StringRef llvm::toy::getOpenACCModeKindName(llvm::toy::ModeKind x) {
  switch (x) {
    case Fast:
      return "very_fast";
    case Other:
      return "other";
  }
  llvm_unreachable("Invalid OpenACC ModeKind kind");
}

bool llvm::toy::isAllowedClauseForDirective(llvm::toy::Directive D, llvm::toy::Clause C, unsigned Version) {
  assert(unsigned(D) <= Directive_enumSize);
  assert(unsigned(C) <= Clause_enumSize);
  switch (D) {
    case D_end_both:
      return false;
      break;
    case D_unknown:
      switch (C) {
        case C_things:
          return 5 <= Version && 7 >= Version;
        case C_size:
          return 1 <= Version && 99 >= Version;
        case C_no_wait:
          return 1 <= Version && 99 >= Version;
        default:
          return false;
      }
      break;
    case D_both:
      return false;
      break;
    case D_each_row:
      return false;
      break;
  }
  llvm_unreachable("Invalid OpenACC Directive kind");
}

llvm::toy::Association llvm::toy::getDirectiveAssociation(llvm::toy::Directive Dir) {
  switch (Dir) {
  case D_end_both:
    return Association::None;
  case D_unknown:
    return Association::Block;
  case D_both:
    return Association::LoopNest;
  case D_each_row:
    return Association::LoopNest;
  } // switch (Dir)
  llvm_unreachable("Unexpected directive");
}

llvm::toy::Category llvm::toy::getDirectiveCategory(llvm::toy::Directive Dir) {
  switch (Dir) {
  case D_end_both:
    return Category::Executable;
  case D_unknown:
    return Category::Executable;
  case D_both:
    return Category::Executable;
  case D_each_row:
    return Category::Executable;
  } // switch (Dir)
  llvm_unreachable("Unexpected directive");
}

llvm::toy::SourceLanguage llvm::toy::getDirectiveLanguages(llvm::toy::Directive D) {
  switch (D) {
  case D_end_both:
    return SourceLanguage::C | SourceLanguage::Fortran;
  case D_unknown:
    return SourceLanguage::C | SourceLanguage::Fortran;
  case D_both:
    return SourceLanguage::C | SourceLanguage::Fortran;
  case D_each_row:
    return SourceLanguage::Fortran;
  } // switch(D)
  llvm_unreachable("Unexpected directive");
}

static_assert(sizeof(llvm::toy::Directive) == sizeof(int));
[[maybe_unused]] static const llvm::toy::Directive LeafConstructTable[][4] = {
    {llvm::toy::D_unknown, static_cast<llvm::toy::Directive>(0), static_cast<llvm::toy::Directive>(-1), static_cast<llvm::toy::Directive>(-1),},
    {llvm::toy::D_each_row, static_cast<llvm::toy::Directive>(0), static_cast<llvm::toy::Directive>(-1), static_cast<llvm::toy::Directive>(-1),},
    {llvm::toy::D_both, static_cast<llvm::toy::Directive>(2), llvm::toy::D_unknown, llvm::toy::D_each_row,},
    {llvm::toy::D_end_both, static_cast<llvm::toy::Directive>(2), llvm::toy::D_unknown, llvm::toy::D_each_row,},
};

[[maybe_unused]] static auto LeafConstructTableEndDirective = LeafConstructTable + 3;

[[maybe_unused]] static const int LeafConstructTableOrdering[] = {
    3, 0, 2, 1,
};

#endif // GEN_DIRECTIVES_IMPL

