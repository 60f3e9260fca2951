#ifdef GET_KeyedWords_DECL
const Keyed *lookupKeyed(uint8_t Key);
#endif

#ifdef GET_KeyedWords_IMPL
constexpr Keyed KeyedWords[] = {
  { "A", 0x0 }, // 0
  { "a", 0x0 }, // 1
  { "a", 0x0 }, // 2
  { "A", 0x0 }, // 3
  { "A", 0x0 }, // 4
  { "a", 0x0 }, // 5
  { "a", 0x0 }, // 6
  { "A", 0x0 }, // 7
  { "b", 0x0 }, // 8
  { "b", 0x0 }, // 9
  { "b", 0x0 }, // 10
  { "b", 0x0 }, // 11
  { "a", 0x1 }, // 12
  { "A", 0x1 }, // 13
  { "a", 0x1 }, // 14
  { "A", 0x1 }, // 15
  { "a", 0x1 }, // 16
  { "A", 0x1 }, // 17
  { "a", 0x1 }, // 18
  { "A", 0x1 }, // 19
  { "b", 0x1 }, // 20
  { "b", 0x1 }, // 21
  { "b", 0x1 }, // 22
  { "b", 0x1 }, // 23
 };

const Keyed *lookupKeyed(uint8_t Key) {
  struct KeyType {
    uint8_t Key;
  };
  KeyType Key = {Key};
  struct Comp {
    bool operator()(const Keyed &LHS, const KeyType &RHS) const {
      if (LHS.Key < RHS.Key)
        return true;
      if (LHS.Key > RHS.Key)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(KeyedWords);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Key != Idx->Key)
    return nullptr;

  return &*Idx;
}
#endif

#ifdef GET_Words_DECL
#endif

#ifdef GET_Words_IMPL
constexpr Word Words[] = {
  { "acD" }, // 0
  { "ACD" }, // 1
  { "ACd" }, // 2
  { "AcD" }, // 3
  { "Acd" }, // 4
  { "aCD" }, // 5
  { "aCd" }, // 6
  { "acd" }, // 7
  { "aCe" }, // 8
  { "ACE" }, // 9
  { "ACe" }, // 10
  { "ace" }, // 11
  { "AcE" }, // 12
  { "Ace" }, // 13
  { "acE" }, // 14
  { "aCE" }, // 15
  { "bcd" }, // 16
  { "bcD" }, // 17
  { "bCd" }, // 18
  { "bCD" }, // 19
  { "bce" }, // 20
  { "bcE" }, // 21
  { "bCe" }, // 22
  { "bCE" }, // 23
 };
#endif

#undef GET_KeyedWords_DECL
#undef GET_KeyedWords_IMPL
#undef GET_Words_DECL
#undef GET_Words_IMPL
