#ifdef GET_Consecutive_DECL
const Row *findConsecutive(uint8_t Narrow);
#endif

#ifdef GET_Consecutive_IMPL
constexpr Row Consecutive[] = {
  { 0x1, {} }, // 0
  { 0x1, 0x2 }, // 1
  { 0x2, 0x4 }, // 2
  { 0x0, {} }, // 3
 };

const Row *findConsecutive(uint8_t Narrow) {
  if (Narrow >= 4)
    return nullptr;
  const auto *Entry = &Consecutive[Narrow];
  return Entry->Narrow == Narrow ? Entry : nullptr;
}
#endif

#ifdef GET_EarlyOut_DECL
const Row *findEarlyOut(uint8_t Narrow);
#endif

#ifdef GET_EarlyOut_IMPL
constexpr Row EarlyOut[] = {
  { 0x1, {} }, // 0
  { 0x1, 0x2 }, // 1
  { 0x2, 0x4 }, // 2
  { 0x0, {} }, // 3
 };

const Row *findEarlyOut(uint8_t Narrow) {
  if (Narrow >= 4)
    return nullptr;
  const auto *Entry = &EarlyOut[Narrow];
  return Entry->Narrow == Narrow ? Entry : nullptr;
}
#endif

#ifdef GET_Indexed_DECL
const Row *findIndexed(uint8_t Narrow);
const Row *findByWide(uint16_t Wide);
#endif

#ifdef GET_Indexed_IMPL
constexpr Row Indexed[] = {
  { 0x1, 0x2 }, // 0
  { 0x2, 0x4 }, // 1
 };

const Row *findIndexed(uint8_t Narrow) {
  if ((uint8_t)Narrow != std::clamp<uint8_t>(Narrow, 0x1, 0x2))
    return nullptr;

  auto Table = ArrayRef(Indexed);
  size_t Idx = Narrow - 0x1;
  return &Table[Idx];
}

const Row *findByWide(uint16_t Wide) {
  struct IndexType {
    uint16_t Wide;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x2, 0 },
    { 0x4, 1 },
  };

  struct KeyType {
    uint16_t Wide;
  };
  KeyType Key = {Wide};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Wide < RHS.Wide)
        return true;
      if (LHS.Wide > RHS.Wide)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Wide != Idx->Wide)
    return nullptr;

  return &Indexed[Idx->_index];
}
#endif

#ifdef GET_Ranged_DECL
llvm::iterator_range<const Row *> findRanged(uint8_t Narrow);
#endif

#ifdef GET_Ranged_IMPL
constexpr Row Ranged[] = {
  { 0x1, 0x2 }, // 0
  { 0x2, 0x4 }, // 1
 };

llvm::iterator_range<const Row *> findRanged(uint8_t Narrow) {
  if ((uint8_t)Narrow != std::clamp<uint8_t>(Narrow, 0x1, 0x2))
    return nullptr;

  auto Table = ArrayRef(Ranged);
  size_t Idx = Narrow - 0x1;
  return &Table[Idx];
}
#endif

#ifdef GET_TooWide_DECL
const Row *findTooWide(uint16_t Wide);
#endif

#ifdef GET_TooWide_IMPL
constexpr Row TooWide[] = {
  { 0x1, 0x2 }, // 0
  { 0x2, 0x4 }, // 1
 };

const Row *findTooWide(uint16_t Wide) {
  struct KeyType {
    uint16_t Wide;
  };
  KeyType Key = {Wide};
  struct Comp {
    bool operator()(const Row &LHS, const KeyType &RHS) const {
      if (LHS.Wide < RHS.Wide)
        return true;
      if (LHS.Wide > RHS.Wide)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(TooWide);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Wide != Idx->Wide)
    return nullptr;

  return &*Idx;
}
#endif

#ifdef GET_TwoFields_DECL
const Row *findTwoFields(uint8_t Narrow, uint16_t Wide);
#endif

#ifdef GET_TwoFields_IMPL
constexpr Row TwoFields[] = {
  { 0x1, 0x2 }, // 0
  { 0x2, 0x4 }, // 1
 };

const Row *findTwoFields(uint8_t Narrow, uint16_t Wide) {
  struct KeyType {
    uint8_t Narrow;
    uint16_t Wide;
  };
  KeyType Key = {Narrow, Wide};
  struct Comp {
    bool operator()(const Row &LHS, const KeyType &RHS) const {
      if (LHS.Narrow < RHS.Narrow)
        return true;
      if (LHS.Narrow > RHS.Narrow)
        return false;
      if (LHS.Wide < RHS.Wide)
        return true;
      if (LHS.Wide > RHS.Wide)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(TwoFields);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Narrow != Idx->Narrow ||
      Key.Wide != Idx->Wide)
    return nullptr;

  return &*Idx;
}
#endif

#undef GET_Consecutive_DECL
#undef GET_Consecutive_IMPL
#undef GET_EarlyOut_DECL
#undef GET_EarlyOut_IMPL
#undef GET_Indexed_DECL
#undef GET_Indexed_IMPL
#undef GET_Ranged_DECL
#undef GET_Ranged_IMPL
#undef GET_TooWide_DECL
#undef GET_TooWide_IMPL
#undef GET_TwoFields_DECL
#undef GET_TwoFields_IMPL
