/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Runtime LibCalls Source Fragment                                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: conditions.td                                                        *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_RUNTIME_LIBCALL_ENUM
#undef GET_RUNTIME_LIBCALL_ENUM

namespace llvm {
namespace RTLIB {
enum Libcall : unsigned short {
  COPY = 0,
  UNKNOWN_LIBCALL = 1
};

enum LibcallImpl : unsigned short {
  Unsupported = 0,
  impl_copy = 1, // copy
};
constexpr size_t NumLibcallImpls = 2;
} // End namespace RTLIB
} // End namespace llvm

#endif // GET_RUNTIME_LIBCALL_ENUM

#ifdef GET_INIT_RUNTIME_LIBCALL_NAMES
#undef GET_INIT_RUNTIME_LIBCALL_NAMES


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
 constexpr char RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTableStorage[] =
  "\0"
  "copy\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

const llvm::StringTable
RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTable = RuntimeLibcallImplNameTableStorage;

const uint16_t RTLIB::RuntimeLibcallsInfo::RuntimeLibcallNameOffsetTable[] = {
  0, // 
  1, // copy
};

const uint8_t RTLIB::RuntimeLibcallsInfo::RuntimeLibcallNameSizeTable[] = {
  0,
  4,
};

const RTLIB::Libcall llvm::RTLIB::RuntimeLibcallsInfo::ImplToLibcall[RTLIB::NumLibcallImpls] = {
  RTLIB::UNKNOWN_LIBCALL, // RTLIB::Unsupported
  RTLIB::COPY, // RTLIB::impl_copy
};


#endif // GET_INIT_RUNTIME_LIBCALL_NAMES

#ifdef GET_LOOKUP_LIBCALL_IMPL_NAME_BODY
#undef GET_LOOKUP_LIBCALL_IMPL_NAME_BODY

  size_t Size = Name.size();
  if (Size == 0 || Size > 4)
    return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);
 return lookupLibcallImplNameImpl(Name);

#endif // GET_LOOKUP_LIBCALL_IMPL_NAME_BODY

#ifdef DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME
#undef DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME

static inline uint64_t hash(StringRef Str) {
  return static_cast<uint32_t>(xxh3_64bits(Str));
}

iota_range<RTLIB::LibcallImpl> RTLIB::RuntimeLibcallsInfo::lookupLibcallImplNameImpl(StringRef Name) {
  static constexpr uint16_t HashTableNameToEnum[1] = {
    1,
  };

  unsigned Idx = (hash(Name) % 1) * 1;

  for (int I = 0; I != 1; ++I) {
    const uint16_t Entry = HashTableNameToEnum[Idx + I];
    const uint16_t StrOffset = RuntimeLibcallNameOffsetTable[Entry];
    const uint8_t StrSize = RuntimeLibcallNameSizeTable[Entry];
    StringRef Str(
      &RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTableStorage[StrOffset],
      StrSize);
    if (Str == Name)
      return libcallImplNameHit(Entry, StrOffset);
  }

  return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);
}

#endif // DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME

#ifdef GET_RUNTIME_LIBCALLS_INFO
#undef GET_RUNTIME_LIBCALLS_INFO

void llvm::RTLIB::RuntimeLibcallsInfo::setTargetRuntimeLibcallSets(const llvm::Triple &TT, ExceptionHandling ExceptionModel, FloatABI::ABIType FloatABI, EABI EABIVersion, StringRef ABIName) {

  if (isA() && (isB() || isC()) && !(isA() || isB())) {
    static constexpr LibcallImplBitset SystemAvailableImpls({
      0x00000000000002
    });
    AvailableLibcallImpls = SystemAvailableImpls;

    static const RTLIB::LibcallImpl LibraryCalls[] = {
        RTLIB::impl_copy, // copy
    };

    for (const RTLIB::LibcallImpl Impl : LibraryCalls) {
      setAvailable(Impl);
    }

    return;
  }

  if (isA() && (isB() || isC())) {
    static constexpr LibcallImplBitset SystemAvailableImpls({
      0x00000000000002
    });
    AvailableLibcallImpls = SystemAvailableImpls;

    static const RTLIB::LibcallImpl LibraryCalls[] = {
        RTLIB::impl_copy, // copy
    };

    for (const RTLIB::LibcallImpl Impl : LibraryCalls) {
      setAvailable(Impl);
    }

    return;
  }

  if (isA() || isB()) {
    static constexpr LibcallImplBitset SystemAvailableImpls({
      0x00000000000002
    });
    AvailableLibcallImpls = SystemAvailableImpls;

    static const RTLIB::LibcallImpl LibraryCalls[] = {
        RTLIB::impl_copy, // copy
    };

    for (const RTLIB::LibcallImpl Impl : LibraryCalls) {
      setAvailable(Impl);
    }

    return;
  }
  LLVM_DEBUG(dbgs() << "no system runtime library applied to target \'" << TT.str() << "\'\n");
}


#endif // GET_RUNTIME_LIBCALLS_INFO

