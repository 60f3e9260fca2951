#ifdef GET_HINT_DECL
enum HintValues {
  yield = 1,
  wait = 3,
  sleep = 9,
  skipped = 3,
};
#endif

#ifdef GET_HINT_DECL
const Hint *lookupHintByName(StringRef Name);
const Hint *lookupHintByEncoding(uint8_t Encoding);
#endif

#ifdef GET_HINT_IMPL
constexpr Hint HintsList[] = {
  { "skipped", 0x3,  {}  }, // 0
  { "sleep", 0x9,  {}  }, // 1
  { "wait", 0x3,  {}  }, // 2
  { "yield", 0x1,  {}  }, // 3
 };

const Hint *lookupHintByName(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "SKIPPED", 0 },
    { "SLEEP", 1 },
    { "WAIT", 2 },
    { "YIELD", 3 },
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

  return &HintsList[Idx->_index];
}

const Hint *lookupHintByEncoding(uint8_t Encoding) {
  struct IndexType {
    uint8_t Encoding;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x1, 3 },
    { 0x3, 0 },
    { 0x3, 2 },
    { 0x9, 1 },
  };

  struct KeyType {
    uint8_t Encoding;
  };
  KeyType Key = {Encoding};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Encoding != Idx->Encoding)
    return nullptr;

  return &HintsList[Idx->_index];
}
#endif

#ifdef GET_LATEHINT_DECL
const LateHint *lookupLateHintByName(StringRef Name);
const LateHint *lookupLateHintByEncoding(uint8_t Encoding);
#endif

#ifdef GET_LATEHINT_IMPL
constexpr LateHint LateHintsList[] = {
  { "sleep", 0x9,  {}  }, // 0
 };

const LateHint *lookupLateHintByName(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "SLEEP", 0 },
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

  return &LateHintsList[Idx->_index];
}

const LateHint *lookupLateHintByEncoding(uint8_t Encoding) {
  struct IndexType {
    uint8_t Encoding;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x9, 0 },
  };

  if ((uint8_t)Encoding != std::clamp((uint8_t)Encoding, (uint8_t)0x9, (uint8_t)0x9))
    return nullptr;

  auto Table = ArrayRef(Index);
  size_t Idx = Encoding - 0x9;
  return &LateHintsList[Table[Idx]._index];
}
#endif

#undef GET_HINT_DECL
#undef GET_HINT_IMPL
#undef GET_LATEHINT_DECL
#undef GET_LATEHINT_IMPL
