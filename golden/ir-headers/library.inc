/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Library Info Source Fragment                                        *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: library.td                                                           *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_TARGET_LIBRARY_INFO_ENUM
#undef GET_TARGET_LIBRARY_INFO_ENUM
enum LibFunc : unsigned {
  NotLibFunc = 0,
  LibFunc_put,
  LibFunc_grow,
  LibFunc_by_hand,
  NumLibFuncs,
  End_LibFunc = NumLibFuncs,
  Begin_LibFunc = LibFunc_put,
};
#endif

#ifdef GET_TARGET_LIBRARY_INFO_STRING_TABLE
#undef GET_TARGET_LIBRARY_INFO_STRING_TABLE

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
 constexpr char StandardNamesStrTableStorage[] =
  "\0"
  "put\0"
  "?grow@\"\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

const llvm::StringTable
TargetLibraryInfoImpl::StandardNamesStrTable = StandardNamesStrTableStorage;

const llvm::StringTable::Offset TargetLibraryInfoImpl::StandardNamesOffsets[4] = {
  0, //
  1, // put
  5, // ?grow@"
  1, // put
};
const uint8_t TargetLibraryInfoImpl::StandardNamesSizeTable[4] = {
  0,
  3,
  7,
  3,
};
#endif

#ifdef GET_TARGET_LIBRARY_INFO_IMPL_DECL
#undef GET_TARGET_LIBRARY_INFO_IMPL_DECL
LLVM_ABI static const llvm::StringTable StandardNamesStrTable;
LLVM_ABI static const llvm::StringTable::Offset StandardNamesOffsets[4];
LLVM_ABI static const uint8_t StandardNamesSizeTable[4];
#endif

#ifdef GET_TARGET_LIBRARY_INFO_SIGNATURE_TABLE
#undef GET_TARGET_LIBRARY_INFO_SIGNATURE_TABLE
enum FuncArgTypeID : char {
  NoFuncArgType = 0,
  Void,
  Ptr,
  Int,
};
static const FuncArgTypeID SignatureTable[] = {
  /* 0 */ Int, Ptr, Int, NoFuncArgType,
  /* 4 */ Void, NoFuncArgType,
};
static const uint16_t SignatureOffset[] = {
  4, //
  0, // put
  1, // grow
  3, // by_hand
};
#endif

