/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_IITINFO
#undef GET_INTRINSIC_IITINFO

  IIT_Done = 0,
  IIT_I32 = 4,

#endif // GET_INTRINSIC_IITINFO

#ifdef GET_INTRINSIC_TARGET_DATA
#undef GET_INTRINSIC_TARGET_DATA

// Target mapping.
struct IntrinsicTargetInfo {
  StringLiteral Name;
  size_t Offset;
  size_t Count;
};
static constexpr IntrinsicTargetInfo TargetInfos[] = {
  {"", 0, 2},
  {"gpu", 2, 1},
};

#endif // GET_INTRINSIC_TARGET_DATA

#ifdef GET_INTRINSIC_NAME_TABLE
#undef GET_INTRINSIC_NAME_TABLE

// Intrinsic ID to name table.
// Note that entry #0 is the invalid intrinsic!


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char IntrinsicNameTableStorage[] =
  "\0"
  "not_intrinsic\0"
  "llvm.abs\0"
  "llvm.print\0"
  "llvm.gpu.wait\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
IntrinsicNameTable = IntrinsicNameTableStorage;

static constexpr unsigned IntrinsicNameOffsetTable[] = {
  1, // not_intrinsic
  15, // llvm.abs
  24, // llvm.print
  35, // llvm.gpu.wait

}; // IntrinsicNameOffsetTable

#endif // GET_INTRINSIC_NAME_TABLE

#ifdef GET_INTRINSIC_TARGET_FEATURES_TABLE
#undef GET_INTRINSIC_TARGET_FEATURES_TABLE

// Intrinsic ID to required target features table.
// Note that entry #0 is the invalid intrinsic!


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char IntrinsicTargetFeaturesTableStorage[] =
  "\0"
  "sync,(fast|slow)\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
IntrinsicTargetFeaturesTable = IntrinsicTargetFeaturesTableStorage;

static constexpr unsigned IntrinsicTargetFeaturesOffsetTable[] = {
  0, // not_intrinsic
  0, // llvm.abs
  0, // llvm.print
  1, // llvm.gpu.wait

}; // IntrinsicTargetFeaturesOffsetTable

#endif // GET_INTRINSIC_TARGET_FEATURES_TABLE

#ifdef GET_INTRINSIC_OVERLOAD_TABLE
#undef GET_INTRINSIC_OVERLOAD_TABLE

// Intrinsic ID to overload bitset.
static constexpr uint8_t OTable[] = {
  0
   | (1<<1)
};

return (OTable[id/8] & (1 << (id%8))) != 0;

#endif // GET_INTRINSIC_OVERLOAD_TABLE

#ifdef GET_INTRINSIC_SCALARIZABLE_TABLE
#undef GET_INTRINSIC_SCALARIZABLE_TABLE

// Intrinsic ID to trivially scalarizable bitset.
static constexpr uint8_t STable[] = {
  0
   | (1<<1)
};

return (STable[id/8] & (1 << (id%8))) != 0;

#endif // GET_INTRINSIC_SCALARIZABLE_TABLE

#ifdef GET_INTRINSIC_GENERATOR_GLOBAL
#undef GET_INTRINSIC_GENERATOR_GLOBAL

// Global intrinsic function declaration type table.
using FixedEncodingTy = uint16_t;
static constexpr FixedEncodingTy IIT_Table[] = {
  0x7f1f, (1U<<15) | 0, 0x24e0, 0
};

static constexpr unsigned char IIT_LongEncodingTable[] = {
  /* 0 */ 0, 4, 26, 0,
  255
};

#endif // GET_INTRINSIC_GENERATOR_GLOBAL

#ifdef GET_INTRINSIC_ATTRIBUTES
#undef GET_INTRINSIC_ATTRIBUTES

// Add parameter attributes that are not common to all intrinsics.
static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                Type *ArgType) {
  unsigned BitWidth = ArgType->getScalarSizeInBits();
  switch (ID) {
  default: llvm_unreachable("Invalid attribute set number");
  case 0:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::ImmArg),
    });
  }
} // getIntrinsicArgAttributeSet

static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
  switch (ID) {
    default: llvm_unreachable("Invalid attribute set number");
  case 0: // llvm.abs
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
    });
  }
} // getIntrinsicFnAttributeSet
static constexpr uint8_t IntrinsicsToAttributesMap[] = {
    0 << 1 | 0, // llvm.abs
    0 << 1 | 0, // llvm.print
    0 << 1 | 1, // llvm.gpu.wait
}; // IntrinsicsToAttributesMap

namespace {
struct ArgNoAttrIDPair {
  uint16_t ArgNo, ArgAttrID;
};
} // namespace

// Number of entries: 2
static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {
  /* 0 */ {2, 0}, {3, 0}, 
}; // ArgAttrIdTable

namespace {
struct ArgAttributesInfo {
  uint16_t StartIndex;
  uint16_t NumAttrs;
};
} // namespace

// Number of entries: 2
static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {
  {0, 0},
  {0, 2},
}; // ArgAttributesInfoTable


template <typename IDTy>
inline std::pair<uint32_t, uint32_t> unpackID(const IDTy PackedID) {
  constexpr uint8_t UniqAttributesBitSize = 1;
  const uint32_t FnAttrID = PackedID >> UniqAttributesBitSize;
  const uint32_t ArgAttrID = PackedID &
    maskTrailingOnes<uint32_t>(UniqAttributesBitSize);
  return {FnAttrID, ArgAttrID};
}

AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id,
                                       FunctionType *FT) {
  if (id == 0)
    return AttributeList();
  auto [FnAttrID, ArgAttrID] = unpackID(IntrinsicsToAttributesMap[id - 1]);
  using PairTy = std::pair<unsigned, AttributeSet>;
  alignas(PairTy) char ASStorage[sizeof(PairTy) * 3];
  PairTy *AS = reinterpret_cast<PairTy *>(ASStorage);

  // Construct an ArrayRef for easier range checking.
  ArrayRef<ArgAttributesInfo> ArgAttributesInfoTableAR(ArgAttributesInfoTable);
  if (ArgAttrID >= ArgAttributesInfoTableAR.size())
    llvm_unreachable("Invalid arguments attribute ID");

  auto [StartIndex, NumAttrs] = ArgAttributesInfoTableAR[ArgAttrID];
  for (unsigned Idx = 0; Idx < NumAttrs; ++Idx) {
    auto [ArgNo, ArgAttrID] = ArgAttrIdTable[StartIndex + Idx];
    AS[Idx] = {ArgNo,
        getIntrinsicArgAttributeSet(C, ArgAttrID, FT->getContainedType(ArgNo))};
  }
  if (FnAttrID != 1) {
    AS[NumAttrs++] = {AttributeList::FunctionIndex,
                      getIntrinsicFnAttributeSet(C, FnAttrID)};
  }
  return AttributeList::get(C, ArrayRef(AS, NumAttrs));
}

AttributeSet Intrinsic::getFnAttributes(LLVMContext &C, ID id) {
  if (id == 0)
    return AttributeSet();
  auto [FnAttrID, _] = unpackID(IntrinsicsToAttributesMap[id - 1]);
  if (FnAttrID == 1)
    return AttributeSet();
  return getIntrinsicFnAttributeSet(C, FnAttrID);
}

#endif // GET_INTRINSIC_ATTRIBUTES

#ifdef GET_INTRINSIC_PRETTY_PRINT_TABLE
#undef GET_INTRINSIC_PRETTY_PRINT_TABLE

// Intrinsic ID to pretty print bitset.
static constexpr uint8_t PPTable[] = {
  0
   | (1<<2)
};

return (PPTable[id/8] & (1 << (id%8))) != 0;

#endif // GET_INTRINSIC_PRETTY_PRINT_TABLE

#ifdef GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS
#undef GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS


void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, const Constant *ImmArgVal) {
  using namespace Intrinsic;
  switch (IID) {
  case print:
    switch (ArgIdx) {
    case 0:
      show(OS, ImmArgVal);
      return;
    }
    break;
  default:
    break;
  }
}
#endif // GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS

#ifdef GET_INTRINSIC_DEFAULT_ARG_VALUES
#undef GET_INTRINSIC_DEFAULT_ARG_VALUES

static constexpr uint64_t DefaultArgValuesTable[] = {
  0, // offset 0: sentinel for intrinsics without defaults
  /* 0 */   8589934593,   7,   255,   0,
};

static constexpr uint32_t DefaultArgValuesTableOffset[] = {
  0, // not_intrinsic
  0,
  0,
  1,
};


std::pair<unsigned, ArrayRef<uint64_t>>
Intrinsic::getAllDefaultArgValues(ID IID) {
  uint32_t Offset = DefaultArgValuesTableOffset[IID];
  uint64_t Header = DefaultArgValuesTable[Offset];
  uint32_t FirstDefault = Header & 0xFFFFFFFFu;
  uint32_t NumDefaults = (Header >> 32) & 0xFFFFFFFFu;
  if (NumDefaults == 0)
    return {0, {}};
  return {FirstDefault,
          ArrayRef(&DefaultArgValuesTable[Offset + 1], NumDefaults)};
}

#endif // GET_INTRINSIC_DEFAULT_ARG_VALUES

#ifdef GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN
#undef GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN


// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
Intrinsic::ID
Intrinsic::getIntrinsicForClangBuiltin(StringRef TargetPrefix,
                                      StringRef BuiltinName) {
  using namespace Intrinsic;

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char BuiltinNamesStorage[] =
  "\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
BuiltinNames = BuiltinNamesStorage;

  struct BuiltinEntry {
    ID IntrinsicID;
    unsigned StrTabOffset;
    const char *getName() const { return BuiltinNames[StrTabOffset].data(); }
    bool operator<(StringRef RHS) const {
      return strncmp(getName(), RHS.data(), RHS.size()) < 0;
    }
  };

  // Builtins for gpu.
  static constexpr BuiltinEntry gpuNames[] = {
    {gpu_wait, 0}, // __gpu_wait
  }; // gpuNames


  struct TargetEntry {
    StringLiteral TargetPrefix;
    ArrayRef<BuiltinEntry> Names;
    StringLiteral CommonPrefix;
    bool operator<(StringRef RHS) const {
      return TargetPrefix < RHS;
    };
  };
  static constexpr TargetEntry TargetTable[] = {
    {"gpu", gpuNames, "__gpu_wait"},
  };

  auto TI = lower_bound(TargetTable, TargetPrefix);
  if (TI == std::end(TargetTable) || TI->TargetPrefix != TargetPrefix)
    return not_intrinsic;
  // This is the last use of BuiltinName, so no need to copy before using it in
  // consume_front.
  if (!BuiltinName.consume_front(TI->CommonPrefix))
    return not_intrinsic;
  auto II = lower_bound(TI->Names, BuiltinName);
  if (II == std::end(TI->Names) || II->getName() != BuiltinName)
    return not_intrinsic;
  return II->IntrinsicID;
}

#endif // GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN

#ifdef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
#undef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN


// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
Intrinsic::ID
Intrinsic::getIntrinsicForMSBuiltin(StringRef TargetPrefix,
                                      StringRef BuiltinName) {
  using namespace Intrinsic;
return not_intrinsic;

#endif // GET_LLVM_INTRINSIC_FOR_MS_BUILTIN

