#ifdef GET_Rows_DECL
const Row *findByAction(StringRef Action);
StringRef getRowStr(StringTable::Offset);
#endif

#ifdef GET_Rows_IMPL
constexpr Row Rows[] = {
  { one }, // 0
  { two }, // 1
 };

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char RowsStringsStorage[] =
  "\0"
  "ONE\0"
  "TWO\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
RowsStrings = RowsStringsStorage;

StringRef getRowStr(StringTable::Offset Offset) {
  return RowsStrings[Offset];
}

const Row *findByAction(StringRef Action) {
  struct IndexType {
    unsigned Action;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 1 /* "ONE" */, 0 },
    { 5 /* "TWO" */, 1 },
  };

  struct KeyType {
    std::string Action;
  };
  KeyType Key = {Action.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      StringRef LHSActionStr = RowsStrings[LHS.Action];
      StringRef RHSActionStr = RHS.Action;
      int CmpAction = LHSActionStr.compare(RHSActionStr);
      if (CmpAction < 0) return true;
      if (CmpAction > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Action != RowsStrings[Idx->Action])
    return nullptr;

  return &Rows[Idx->_index];
}
#endif

#undef GET_Rows_DECL
#undef GET_Rows_IMPL
