#ifdef GET_AsCode_DECL
#endif

#ifdef GET_AsCode_IMPL
constexpr Word AsCode[] = {
  { a }, // 0
  { a b }, // 1
  { B }, // 2
  { back\slash }, // 3
  { Code }, // 4
  { _ }, // 5
 };
#endif

#ifdef GET_ByNumber_DECL
const Word *lookupText(StringRef Text);
#endif

#ifdef GET_ByNumber_IMPL
constexpr Word ByNumber[] = {
  { 0xFFFFFFFFFFFFFFFF, "a b" }, // 0
  { 0x0, "_" }, // 1
  { 0x1, "a" }, // 2
  { 0x4, "B" }, // 3
  { 0x5, "back\slash" }, // 4
  { 0x6, Code }, // 5
 };

const Word *lookupText(StringRef Text) {
  struct IndexType {
    const char * Text;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "A B", 0 },
    { "A", 2 },
    { "B", 3 },
    { "BACK\SLASH", 4 },
    { "_", 1 },
    { CODE, 5 },
  };

  struct KeyType {
    std::string Text;
  };
  KeyType Key = {Text.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpText = StringRef(LHS.Text).compare(RHS.Text);
      if (CmpText < 0) return true;
      if (CmpText > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Text != Idx->Text)
    return nullptr;

  return &ByNumber[Idx->_index];
}
#endif

#ifdef GET_ByText_DECL
#endif

#ifdef GET_ByText_IMPL
constexpr Word ByText[] = {
  { "a b", 0xFFFFFFFFFFFFFFFF }, // 0
  { "a", 0x1 }, // 1
  { "B", 0x4 }, // 2
  { "back\slash", 0x5 }, // 3
  { "_", 0x0 }, // 4
  { Code, 0x6 }, // 5
 };
#endif

#undef GET_AsCode_DECL
#undef GET_AsCode_IMPL
#undef GET_ByNumber_DECL
#undef GET_ByNumber_IMPL
#undef GET_ByText_DECL
#undef GET_ByText_IMPL
