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
  {"", 0, 1},
  {"a-b", 1, 1},
  {"a", 2, 1},
  {"x.y", 3, 1},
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
  "llvm.x.y.z\0"
  "llvm.a-b.c\0"
  "llvm.a.b.c\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
IntrinsicNameTable = IntrinsicNameTableStorage;

static constexpr unsigned IntrinsicNameOffsetTable[] = {
  1, // not_intrinsic
  15, // llvm.x.y.z
  26, // llvm.a-b.c
  37, // llvm.a.b.c
  15, // llvm.x.y.z

}; // IntrinsicNameOffsetTable

#endif

// Intrinsic ID to overload bitset.
#ifdef GET_INTRINSIC_OVERLOAD_TABLE
static constexpr uint8_t OTable[] = {
  0
  
};

return (OTable[id/8] & (1 << (id%8))) != 0;
#endif // GET_INTRINSIC_OVERLOAD_TABLE

// Global intrinsic function declaration type table.
#ifdef GET_INTRINSIC_GENERATOR_GLOBAL
static constexpr uint16_t IIT_Table[] = {
  0x0, 0x0, 0x0, 0x0, 0
};

static constexpr unsigned char IIT_LongEncodingTable[] = {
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
  }
} // getIntrinsicArgAttributeSet

static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
  switch (ID) {
    default: llvm_unreachable("Invalid attribute set number");
  case 0: // llvm.x.y.z
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
    });
  }
} // getIntrinsicFnAttributeSet
static constexpr uint8_t IntrinsicsToAttributesMap[] = {
    0 << 0 | 0, // llvm.x.y.z
    0 << 0 | 0, // llvm.a-b.c
    0 << 0 | 0, // llvm.a.b.c
    0 << 0 | 0, // llvm.x.y.z
}; // IntrinsicsToAttributesMap

namespace {
struct ArgNoAttrIDPair {
  uint16_t ArgNo, ArgAttrID;
};
} // namespace

// Number of entries: 0
static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {
  /* dummy */ {0, 0}
}; // ArgAttrIdTable

namespace {
struct ArgAttributesInfo {
  uint16_t StartIndex;
  uint16_t NumAttrs;
};
} // namespace

// Number of entries: 1
static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {
  {0, 0},
}; // ArgAttributesInfoTable


template <typename IDTy>
inline std::pair<uint32_t, uint32_t> unpackID(const IDTy PackedID) {
  constexpr uint8_t UniqAttributesBitSize = 0;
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
  alignas(PairTy) char ASStorage[sizeof(PairTy) * 1];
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

// Intrinsic ID to pretty print bitset.
#ifdef GET_INTRINSIC_PRETTY_PRINT_TABLE
static constexpr uint8_t PPTable[] = {
  0
  
};

return (PPTable[id/8] & (1 << (id%8))) != 0;
#endif // GET_INTRINSIC_PRETTY_PRINT_TABLE


#ifdef GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS
void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, const Constant *ImmArgVal) {
  using namespace Intrinsic;
  switch (IID) {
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

  return not_intrinsic;
  }
#endif  // GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN

// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
#ifdef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
Intrinsic::ID
Intrinsic::getIntrinsicForMSBuiltin(StringRef TargetPrefix, 
                                      StringRef BuiltinName) {
  using namespace Intrinsic;

  return not_intrinsic;
  }
#endif  // GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
