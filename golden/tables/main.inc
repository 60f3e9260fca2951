#ifdef GET_Units_DECL
enum Units : uint8_t {
  ALU = 0,
  FPU = 1,
};
#endif

#ifdef GET_Ops_DECL
const Op *opByNumber(uint8_t Number);
const Op *opByName(StringRef Name);
StringRef getOpStr(StringTable::Offset);
#endif

#ifdef GET_Ops_IMPL
constexpr Op Ops[] = {
  { 1 /* "add" */, 0x1,  run  }, // 0
  { 5 /* "MUL" */, 0x2,  run  }, // 1
  { 0 /* "" */, 0x5,  run  }, // 2
 };

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char OpsStringsStorage[] =
  "\0"
  "add\0"
  "MUL\0"
  "ADD\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
OpsStrings = OpsStringsStorage;

StringRef getOpStr(StringTable::Offset Offset) {
  return OpsStrings[Offset];
}

const Op *opByNumber(uint8_t Number) {
  if ((uint8_t)Number != std::clamp<uint8_t>(Number, 0x1, 0x5))
    return nullptr;

  struct KeyType {
    uint8_t Number;
  };
  KeyType Key = {Number};
  struct Comp {
    bool operator()(const Op &LHS, const KeyType &RHS) const {
      if (LHS.Number < RHS.Number)
        return true;
      if (LHS.Number > RHS.Number)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Ops);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Number != Idx->Number)
    return nullptr;

  return &*Idx;
}

const Op *opByName(StringRef Name) {
  struct IndexType {
    unsigned Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0 /* "" */, 2 },
    { 9 /* "ADD" */, 0 },
    { 5 /* "MUL" */, 1 },
  };

  struct KeyType {
    std::string Name;
  };
  KeyType Key = {Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      StringRef LHSNameStr = OpsStrings[LHS.Name];
      StringRef RHSNameStr = RHS.Name;
      int CmpName = LHSNameStr.compare(RHSNameStr);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Name != OpsStrings[Idx->Name])
    return nullptr;

  return &Ops[Idx->_index];
}
#endif

#ifdef GET_Slots_DECL
const Op *slotByNumber(uint8_t Number);
StringRef getOpStr(StringTable::Offset);
#endif

#ifdef GET_Slots_IMPL
constexpr Op Slots[] = {
  { {}, 0x1 }, // 0
  {  run , 0x1 }, // 1
  {  run , 0x2 }, // 2
  { {}, 0x0 }, // 3
  { {}, 0x0 }, // 4
  {  run , 0x5 }, // 5
  { {}, 0x0 }, // 6
  { {}, 0x0 }, // 7
 };

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char SlotsStringsStorage[] =
  "\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
SlotsStrings = SlotsStringsStorage;

StringRef getOpStr(StringTable::Offset Offset) {
  return SlotsStrings[Offset];
}

const Op *slotByNumber(uint8_t Number) {
  if (Number >= 8)
    return nullptr;
  const auto *Entry = &Slots[Number];
  return Entry->Number == Number ? Entry : nullptr;
}
#endif

#undef GET_Ops_DECL
#undef GET_Ops_IMPL
#undef GET_Slots_DECL
#undef GET_Slots_IMPL
#undef GET_Units_DECL
