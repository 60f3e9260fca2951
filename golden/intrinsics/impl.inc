/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_IITINFO
  IIT_Done = 0,
  IIT_I32 = 4,
#endif

// Target mapping.
#ifdef GET_INTRINSIC_TARGET_DATA
struct IntrinsicTargetInfo {
  StringLiteral Name;
  size_t Offset;
  size_t Count;
};
static constexpr IntrinsicTargetInfo TargetInfos[] = {
  {"", 0, 18},
  {"gpu", 18, 2},
};
#endif

// Intrinsic ID to name table.
#ifdef GET_INTRINSIC_NAME_TABLE
// Note that entry #0 is the invalid intrinsic!


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char IntrinsicNameTableStorage[] =
  "\0"
  "not_intrinsic\0"
  "llvm.bare\0"
  "llvm.effect.a\0"
  "llvm.effect.b\0"
  "llvm.effect.c\0"
  "llvm.flags\0"
  "llvm.implied\0"
  "llvm.memory.a\0"
  "llvm.memory.b\0"
  "llvm.memory.c\0"
  "llvm.memory.d\0"
  "llvm.memory.e\0"
  "llvm.slots\0"
  "llvm.suffix\0"
  "llvm.types.a\0"
  "llvm.types.b\0"
  "llvm.types.c\0"
  "llvm.types.d\0"
  "llvm.types.e\0"
  "llvm.gpu.round\0"
  "llvm.gpu.wait\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
IntrinsicNameTable = IntrinsicNameTableStorage;

static constexpr unsigned IntrinsicNameOffsetTable[] = {
  1, // not_intrinsic
  15, // llvm.bare
  25, // llvm.effect.a
  39, // llvm.effect.b
  53, // llvm.effect.c
  67, // llvm.flags
  78, // llvm.implied
  91, // llvm.memory.a
  105, // llvm.memory.b
  119, // llvm.memory.c
  133, // llvm.memory.d
  147, // llvm.memory.e
  161, // llvm.slots
  172, // llvm.suffix
  184, // llvm.types.a
  197, // llvm.types.b
  210, // llvm.types.c
  223, // llvm.types.d
  236, // llvm.types.e
  249, // llvm.gpu.round
  264, // llvm.gpu.wait

}; // IntrinsicNameOffsetTable

#endif

// Intrinsic ID to overload bitset.
#ifdef GET_INTRINSIC_OVERLOAD_TABLE
static constexpr uint8_t OTable[] = {
  0
  ,
  0,
  0 | (1<<0)
};

return (OTable[id/8] & (1 << (id%8))) != 0;
#endif // GET_INTRINSIC_OVERLOAD_TABLE

// Global intrinsic function declaration type table.
#ifdef GET_INTRINSIC_GENERATOR_GLOBAL
static constexpr uint16_t IIT_Table[] = {
  0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 
  0x0, 0x0, 0x0, 0x0, 0x44ee, 0x4440, 0x4e44, (1U<<15) | 0, 
  (1U<<15) | 11, (1U<<15) | 15, (1U<<15) | 6, 0x4440, 0x0, 0
};

static constexpr unsigned char IIT_LongEncodingTable[] = {
  /* 0 */ 4, 4, 4, 4, 4, 0,
  /* 6 */ 4, 4, 4, 14, 0,
  /* 11 */ 15, 1, 15, 7, 18, 0,
  255
};
#endif

// Add parameter attributes that are not common to all intrinsics.
#ifdef GET_INTRINSIC_ATTRIBUTES
static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                Type *ArgType) {
  unsigned BitWidth = ArgType->getScalarSizeInBits();
  switch (ID) {
  default: llvm_unreachable("Invalid attribute set number");
  case 0:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoAlias),
    });
  case 1:
    return AttributeSet::get(C, {
      Attribute::getWithCaptureInfo(C, CaptureInfo::none()),
      Attribute::get(C, Attribute::NoAlias),
      Attribute::get(C, Attribute::NoUndef),
      Attribute::get(C, Attribute::NonNull),
      Attribute::get(C, Attribute::Returned),
      Attribute::get(C, Attribute::ReadOnly),
      Attribute::get(C, Attribute::WriteOnly),
      Attribute::get(C, Attribute::ReadNone),
      Attribute::get(C, Attribute::ImmArg),
      Attribute::get(C, Attribute::Alignment, 8),
      Attribute::get(C, Attribute::Dereferenceable, 4),
      Attribute::get(C, Attribute::Range, ConstantRange(APInt(BitWidth, 1, /*isSigned=*/true, /*implicitTrunc=*/true), APInt(BitWidth, -5, /*isSigned=*/true, /*implicitTrunc=*/true))),
      Attribute::get(C, Attribute::Range, ConstantRange(APInt(BitWidth, -1, /*isSigned=*/true, /*implicitTrunc=*/true), APInt(BitWidth, 5, /*isSigned=*/true, /*implicitTrunc=*/true))),
    });
  case 2:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::ImmArg),
    });
  }
} // getIntrinsicArgAttributeSet

static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
  switch (ID) {
    default: llvm_unreachable("Invalid attribute set number");
  case 0: // llvm.effect.a
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
    });
  case 1: // llvm.effect.c
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
    });
  case 2: // llvm.flags
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      Attribute::get(C, Attribute::NoReturn),
      Attribute::get(C, Attribute::NoCallback),
      Attribute::get(C, Attribute::NoSync),
      Attribute::get(C, Attribute::NoFree),
      Attribute::get(C, Attribute::Cold),
      Attribute::get(C, Attribute::NoDuplicate),
      Attribute::get(C, Attribute::NoMerge),
      Attribute::get(C, Attribute::Convergent),
      Attribute::get(C, Attribute::Speculatable),
      Attribute::get(C, Attribute::StrictFP),
      Attribute::get(C, Attribute::NoCreateUndefOrPoison),
    });
  case 3: // llvm.implied
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      Attribute::get(C, Attribute::NoCallback),
      Attribute::get(C, Attribute::NoSync),
      Attribute::get(C, Attribute::NoFree),
      Attribute::get(C, Attribute::WillReturn),
    });
  case 4: // llvm.memory.a
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: NoModRef, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef, TargetMem0: NoModRef, TargetMem1: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(0)),
    });
  case 5: // llvm.memory.b
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: Ref, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef, TargetMem0: NoModRef, TargetMem1: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(1)),
    });
  case 6: // llvm.memory.c
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: NoModRef, InaccessibleMem: Mod, ErrnoMem: NoModRef, Other: NoModRef, TargetMem0: NoModRef, TargetMem1: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(8)),
    });
  case 7: // llvm.memory.d
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: ModRef, InaccessibleMem: ModRef, ErrnoMem: NoModRef, Other: NoModRef, TargetMem0: NoModRef, TargetMem1: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(15)),
    });
  case 8: // llvm.memory.e
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: NoModRef, InaccessibleMem: Mod, ErrnoMem: NoModRef, Other: NoModRef, TargetMem0: Ref, TargetMem1: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(264)),
    });
  }
} // getIntrinsicFnAttributeSet
static constexpr uint8_t IntrinsicsToAttributesMap[] = {
    15 << 2 | 0, // llvm.bare
    0 << 2 | 0, // llvm.effect.a
    0 << 2 | 0, // llvm.effect.b
    1 << 2 | 0, // llvm.effect.c
    2 << 2 | 0, // llvm.flags
    3 << 2 | 0, // llvm.implied
    4 << 2 | 0, // llvm.memory.a
    5 << 2 | 0, // llvm.memory.b
    6 << 2 | 0, // llvm.memory.c
    7 << 2 | 0, // llvm.memory.d
    8 << 2 | 0, // llvm.memory.e
    1 << 2 | 1, // llvm.slots
    1 << 2 | 2, // llvm.suffix
    1 << 2 | 0, // llvm.types.a
    1 << 2 | 0, // llvm.types.b
    1 << 2 | 0, // llvm.types.c
    1 << 2 | 0, // llvm.types.d
    1 << 2 | 0, // llvm.types.e
    1 << 2 | 0, // llvm.gpu.round
    1 << 2 | 0, // llvm.gpu.wait
}; // IntrinsicsToAttributesMap

namespace {
struct ArgNoAttrIDPair {
  uint16_t ArgNo, ArgAttrID;
};
} // namespace

// Number of entries: 3
static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {
  /* 0 */ {0, 0}, {1, 1}, {3, 2}, 
}; // ArgAttrIdTable

namespace {
struct ArgAttributesInfo {
  uint16_t StartIndex;
  uint16_t NumAttrs;
};
} // namespace

// Number of entries: 3
static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {
  {0, 0},
  {0, 3},
  {2, 1},
}; // ArgAttributesInfoTable


template <typename IDTy>
inline std::pair<uint32_t, uint32_t> unpackID(const IDTy PackedID) {
  constexpr uint8_t UniqAttributesBitSize = 2;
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
  alignas(PairTy) char ASStorage[sizeof(PairTy) * 4];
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
  if (FnAttrID != 15) {
    AS[NumAttrs++] = {AttributeList::FunctionIndex,
                      getIntrinsicFnAttributeSet(C, FnAttrID)};
  }
  return AttributeList::get(C, ArrayRef(AS, NumAttrs));
}

AttributeSet Intrinsic::getFnAttributes(LLVMContext &C, ID id) {
  if (id == 0)
    return AttributeSet();
  auto [FnAttrID, _] = unpackID(IntrinsicsToAttributesMap[id - 1]);
  if (FnAttrID == 15)
    return AttributeSet();
  return getIntrinsicFnAttributeSet(C, FnAttrID);
}
#endif // GET_INTRINSIC_ATTRIBUTES

// Intrinsic ID to pretty print bitset.
#ifdef GET_INTRINSIC_PRETTY_PRINT_TABLE
static constexpr uint8_t PPTable[] = {
  0
  ,
  0,
  0 | (1<<3)
};

return (PPTable[id/8] & (1 << (id%8))) != 0;
#endif // GET_INTRINSIC_PRETTY_PRINT_TABLE


#ifdef GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS
void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, const Constant *ImmArgVal) {
  using namespace Intrinsic;
  switch (IID) {
  case gpu_round:
    switch (ArgIdx) {
    case 2:
      OS << "mode=";
      gpu::printMode(OS, ImmArgVal);
      return;
    case 0:
      OS << "x=";
      return;
    case 1:
      OS << "=";
      gpu::printMask(OS, ImmArgVal);
      return;
    }
    break;
  default:
    break;
  }
}
#endif // GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS

// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
#ifdef GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN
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
  "lots\0"
  "uffix\0"
  "round\0"
  "wait\0"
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

  // Target independent builtins.
  static constexpr BuiltinEntry Names[] = {
    {slots, 1}, // __builtin_slots
    {suffix, 6}, // __builtin_suffix
  }; // Names

  // Builtins for gpu.
  static constexpr BuiltinEntry gpuNames[] = {
    {gpu_round, 12}, // __gpu_round
    {gpu_wait, 18}, // __gpu_wait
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
    {"gpu", gpuNames, "__gpu_"},
  };

  // Check if it's a target independent builtin.
  // Copy the builtin name so we can use it in consume_front without clobbering
  // if for the lookup in the target specific table.
  StringRef Suffix = BuiltinName;
  if (Suffix.consume_front("__builtin_s")) {
    auto II = lower_bound(Names, Suffix);
    if (II != std::end(Names) && II->getName() == Suffix)
      return II->IntrinsicID;
  }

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


// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
#ifdef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
Intrinsic::ID
Intrinsic::getIntrinsicForMSBuiltin(StringRef TargetPrefix, 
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
    {gpu_wait, 0}, // _wait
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
    {"gpu", gpuNames, "_wait"},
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
#endif // GET_LLVM_INTRINSIC_FOR_MS_BUILTIN

