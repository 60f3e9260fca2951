#ifndef LLVM_OpenACC_INC
#define LLVM_OpenACC_INC

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Frontend/Directive/Spelling.h"
#include "llvm/Support/Compiler.h"
#include <cstddef>
#include <utility>

namespace llvm {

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

enum class ModeKind {
  Fast=1,
  Other=-1,
};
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
LLVM_ABI Association getDirectiveAssociation(Directive D);
LLVM_ABI Category getDirectiveCategory(Directive D);
LLVM_ABI SourceLanguage getDirectiveLanguages(Directive D);

template <> struct enum_iteration_traits<::Association> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<::Category> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<::Directive> {
  static constexpr bool is_iterable = true;
};

template <> struct enum_iteration_traits<::Clause> {
  static constexpr bool is_iterable = true;
};

} // namespace llvm

#endif // LLVM_OpenACC_INC

