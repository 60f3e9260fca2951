#ifdef GET_Units_DECL
enum Units {
  ALU = 0,
  FPU = 1,
};
#endif

#ifdef GET_Ops_DECL
const Op *opByNumber(uint8_t Number);
const Op *opByName(StringRef Name);
#endif

#ifdef GET_Ops_IMPL
constexpr Op Ops[] = {
  { "add", 0x1,  run  }, // 0
  { "MUL", 0x2,  run  }, // 1
  { "", 0x5,  run  }, // 2
 };

const Op *opByNumber(uint8_t Number) {
  if ((uint8_t)Number != std::clamp((uint8_t)Number, (uint8_t)0x1, (uint8_t)0x5))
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
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "", 2 },
    { "ADD", 0 },
    { "MUL", 1 },
  };

  struct KeyType {
    std::string Name;
  };
  KeyType Key = {Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpName = StringRef(LHS.Name).compare(RHS.Name);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Name != Idx->Name)
    return nullptr;

  return &Ops[Idx->_index];
}
#endif

#ifdef GET_Slots_DECL
const Op *slotByNumber(uint8_t Number);
#endif

#ifdef GET_Slots_IMPL
constexpr Op Slots[] = {
  {  run , 0x1 }, // 0
  {  run , 0x2 }, // 1
  {  run , 0x5 }, // 2
 };

const Op *slotByNumber(uint8_t Number) {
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
  auto Table = ArrayRef(Slots);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Number != Idx->Number)
    return nullptr;

  return &*Idx;
}
#endif

#undef GET_Ops_DECL
#undef GET_Ops_IMPL
#undef GET_Slots_DECL
#undef GET_Slots_IMPL
#undef GET_Units_DECL
