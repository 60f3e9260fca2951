#ifndef LLVM_OpenACC_INC
#define LLVM_OpenACC_INC

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Frontend/Directive/Spelling.h"
#include "llvm/Support/Compiler.h"
#include <cstddef>
#include <utility>

namespace llvm {

namespace toy {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

enum class Association {
  Block,
  First_ = Block,
  Declaration,
  LoopNest,
  None,
  Last_ = None,
};

static constexpr std::size_t Association_enumSize = 4;

enum class Category {
  Executable,
  First_ = Executable,
  Last_ = Executable,
};

static constexpr std::size_t Category_enumSize = 1;

enum class SourceLanguage : uint32_t {
  C = 1U,
  Fortran = 2U,
  LLVM_MARK_AS_BITMASK_ENUM(/*LargestValue=*/Fortran)
};

static constexpr std::size_t SourceLanguage_enumSize = 2;

enum class Directive {
  D_end_both,
  First_ = D_end_both,
  D_unknown,
  D_both,
  D_each_row,
  Last_ = D_each_row,
};

static constexpr std::size_t Directive_enumSize = 4;

constexpr auto D_end_both = Directive::D_end_both;
constexpr auto D_unknown = Directive::D_unknown;
constexpr auto D_both = Directive::D_both;
constexpr auto D_each_row = Directive::D_each_row;

enum class Clause {
  C_no_wait,
  First_ = C_no_wait,
  C_hidden,
  C_things,
  C_mode,
  C_size,
  Last_ = C_size,
};

static constexpr std::size_t Clause_enumSize = 5;

constexpr auto C_no_wait = Clause::C_no_wait;
constexpr auto C_hidden = Clause::C_hidden;
constexpr auto C_things = Clause::C_things;
constexpr auto C_mode = Clause::C_mode;
constexpr auto C_size = Clause::C_size;

enum class LoopModifier {
  M_tiled,
  First_ = M_tiled,
  Last_ = M_tiled,
};

static constexpr std::size_t LoopModifier_enumSize = 1;

constexpr auto M_tiled = LoopModifier::M_tiled;

enum class ModeKind {
  Fast=1,
  Other=-1,
};

constexpr auto Fast = ModeKind::Fast;
constexpr auto Other = ModeKind::Other;

// Constexpr functions.

constexpr Association getDirectiveAssociation(Directive Dir) {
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
#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
  abort();
#else
  llvm_unreachable("Unexpected directive");
#endif
}

constexpr Category getDirectiveCategory(Directive Dir) {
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
#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
  abort();
#else
  llvm_unreachable("Unexpected directive");
#endif
}

constexpr SourceLanguage getDirectiveLanguages(Directive D) {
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
#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
  abort();
#else
  llvm_unreachable("Unexpected directive");
#endif
}

// Enumeration helper functions
LLVM_ABI std::pair<Directive, directive::VersionRange> getOpenACCDirectiveKindAndVersions(StringRef Str);
inline Directive getOpenACCDirectiveKind(StringRef Str) {
  return getOpenACCDirectiveKindAndVersions(Str).first;
}

LLVM_ABI StringRef getOpenACCDirectiveName(Directive D, unsigned Ver = 0);

LLVM_ABI std::pair<Clause, directive::VersionRange> getOpenACCClauseKindAndVersions(StringRef Str);

inline Clause getOpenACCClauseKind(StringRef Str) {
  return getOpenACCClauseKindAndVersions(Str).first;
}

LLVM_ABI StringRef getOpenACCClauseName(Clause C, unsigned Ver = 0);

/// Return true if \p C is a valid clause for \p D in version \p Version.
LLVM_ABI bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version);

constexpr std::size_t getMaxLeafCount() { return 2; }
LLVM_ABI bool isAllowedLoopModifier(Directive D, LoopModifier LM);
LLVM_ABI StringRef getLoopModifierName(LoopModifier LM, unsigned Ver = 0);
LLVM_ABI ModeKind getModeKind(StringRef Str);
LLVM_ABI StringRef getOpenACCModeKindName(ModeKind x);

} // namespace toy

template <> struct enum_iteration_traits<toy::Association> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<toy::Category> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<toy::Directive> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<toy::Clause> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<toy::LoopModifier> {
  static constexpr bool is_iterable = true;
};

} // namespace llvm

#endif // LLVM_OpenACC_INC

