#ifdef GET_Rows_DECL
const Row *findByAction(StringRef Action);
#endif

#ifdef GET_Rows_IMPL
constexpr Row Rows[] = {
  { one }, // 0
  { two }, // 1
 };

const Row *findByAction(StringRef Action) {
  struct IndexType {
    const char * Action;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { ONE, 0 },
    { TWO, 1 },
  };

  struct KeyType {
    std::string Action;
  };
  KeyType Key = {Action.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpAction = StringRef(LHS.Action).compare(RHS.Action);
      if (CmpAction < 0) return true;
      if (CmpAction > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Action != Idx->Action)
    return nullptr;

  return &Rows[Idx->_index];
}
#endif

#undef GET_Rows_DECL
#undef GET_Rows_IMPL
