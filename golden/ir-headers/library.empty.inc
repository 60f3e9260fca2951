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
  NumLibFuncs,
  End_LibFunc = NumLibFuncs,
  Begin_LibFunc = NotLibFunc,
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
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

const llvm::StringTable
TargetLibraryInfoImpl::StandardNamesStrTable = StandardNamesStrTableStorage;

const llvm::StringTable::Offset TargetLibraryInfoImpl::StandardNamesOffsets[1] = {
  0, //
};
const uint8_t TargetLibraryInfoImpl::StandardNamesSizeTable[1] = {
  0,
};
#endif

#ifdef GET_TARGET_LIBRARY_INFO_IMPL_DECL
#undef GET_TARGET_LIBRARY_INFO_IMPL_DECL
LLVM_ABI static const llvm::StringTable StandardNamesStrTable;
LLVM_ABI static const llvm::StringTable::Offset StandardNamesOffsets[1];
LLVM_ABI static const uint8_t StandardNamesSizeTable[1];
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
  /* 0 */ Void, NoFuncArgType,
};
static const uint16_t SignatureOffset[] = {
  0, //
};
#endif

