#ifdef GET_Bank_DECL
enum Bank {
  Control = 7,
  Float = 1,
  General = 0,
  Integer = 0,
};
#endif

#ifdef GET_Banked_DECL
const Register *bankedByEncoding(unsigned Home, uint8_t Encoding);
#endif

#ifdef GET_Banked_IMPL
constexpr Register Banked[] = {
  { "r0", Integer, 0x10, 0x2, false, 8 * 4 }, // 0
  { "zero", General, 0x10, 0x5, false, 8 * 4 }, // 1
  { "r_1", General, 0x11, 0x3, false, 8 * 4 }, // 2
  { "ra", Integer, 0xC8, 0x8, false, 8 * 4 }, // 3
  { "f1", Float, 0x11, 0x4, false, 8 * 4 }, // 4
  { "R0", Float, 0x28, 0x7, false, 8 * 4 }, // 5
  { "status", Control, 0x5A, 0x6, true, 8 * 4 }, // 6
  { "STATUS", Control, 0x5B, 0x9, true, 64 }, // 7
 };

const Register *bankedByEncoding(unsigned Home, uint8_t Encoding) {
  if ((unsigned)Home != std::clamp((unsigned)Home, (unsigned)Integer, (unsigned)Control))
    return nullptr;

  struct KeyType {
    unsigned Home;
    uint8_t Encoding;
  };
  KeyType Key = {Home, Encoding};
  struct Comp {
    bool operator()(const Register &LHS, const KeyType &RHS) const {
      if ((unsigned)LHS.Home < (unsigned)RHS.Home)
        return true;
      if ((unsigned)LHS.Home > (unsigned)RHS.Home)
        return false;
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Banked);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Home != Idx->Home ||
      Key.Encoding != Idx->Encoding)
    return nullptr;

  return &*Idx;
}
#endif

#ifdef GET_ControlRegisters_DECL
const Register *controlByEncoding(uint8_t Encoding);
#endif

#ifdef GET_ControlRegisters_IMPL
constexpr Register ControlRegisters[] = {
  { "status", Control, 0x5A, 0x6, true, 8 * 4 }, // 0
  { "STATUS", Control, 0x5B, 0x9, true, 64 }, // 1
 };

const Register *controlByEncoding(uint8_t Encoding) {
  if ((uint8_t)Encoding != std::clamp((uint8_t)Encoding, (uint8_t)0x5A, (uint8_t)0x5B))
    return nullptr;

  auto Table = ArrayRef(ControlRegisters);
  size_t Idx = Encoding - 0x5A;
  return &Table[Idx];
}
#endif

#ifdef GET_Registers_DECL
llvm::iterator_range<const Register *> registersByEncoding(uint8_t Encoding);
const Register *registerByBankAndName(unsigned Home, StringRef Name);
const Register *registerByEncodingAndKind(uint8_t Encoding, bool IsControl);
const Register *registerByName(StringRef Name);
const Register *registerBySlot(uint8_t Slot);
#endif

#ifdef GET_Registers_IMPL
constexpr Register Registers[] = {
  { "r0", Integer, 0x10, 0x2, false, 8 * 4 }, // 0
  { "zero", General, 0x10, 0x5, false, 8 * 4 }, // 1
  { "f1", Float, 0x11, 0x4, false, 8 * 4 }, // 2
  { "r_1", General, 0x11, 0x3, false, 8 * 4 }, // 3
  { "R0", Float, 0x28, 0x7, false, 8 * 4 }, // 4
  { "status", Control, 0x5A, 0x6, true, 8 * 4 }, // 5
  { "STATUS", Control, 0x5B, 0x9, true, 64 }, // 6
  { "ra", Integer, 0xC8, 0x8, false, 8 * 4 }, // 7
 };

llvm::iterator_range<const Register *> registersByEncoding(uint8_t Encoding) {
  struct KeyType {
    uint8_t Encoding;
  };
  KeyType Key = {Encoding};
  struct Comp {
    bool operator()(const Register &LHS, const KeyType &RHS) const {
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      return false;
    }
    bool operator()(const KeyType &LHS, const Register &RHS) const {
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Registers);
  auto It = std::equal_range(Table.begin(), Table.end(), Key, Comp());
  return llvm::make_range(It.first, It.second);
}

const Register *registerByBankAndName(unsigned Home, StringRef Name) {
  struct IndexType {
    unsigned Home;
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { Integer, "R0", 0 },
    { Integer, "RA", 7 },
    { General, "R_1", 3 },
    { General, "ZERO", 1 },
    { Float, "F1", 2 },
    { Float, "R0", 4 },
    { Control, "STATUS", 5 },
    { Control, "STATUS", 6 },
  };

  struct KeyType {
    unsigned Home;
    std::string Name;
  };
  KeyType Key = {Home, Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if ((unsigned)LHS.Home < (unsigned)RHS.Home)
        return true;
      if ((unsigned)LHS.Home > (unsigned)RHS.Home)
        return false;
      int CmpName = StringRef(LHS.Name).compare(RHS.Name);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Home != Idx->Home ||
      Key.Name != Idx->Name)
    return nullptr;

  return &Registers[Idx->_index];
}

const Register *registerByEncodingAndKind(uint8_t Encoding, bool IsControl) {
  struct IndexType {
    uint8_t Encoding;
    bool IsControl;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x10, false, 0 },
    { 0x10, false, 1 },
    { 0x11, false, 2 },
    { 0x11, false, 3 },
    { 0x28, false, 4 },
    { 0x5A, true, 5 },
    { 0x5B, true, 6 },
    { 0xC8, false, 7 },
  };

  if ((uint8_t)Encoding != std::clamp((uint8_t)Encoding, (uint8_t)0x10, (uint8_t)0xC8))
    return nullptr;

  struct KeyType {
    uint8_t Encoding;
    bool IsControl;
  };
  KeyType Key = {Encoding, IsControl};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Encoding < RHS.Encoding)
        return true;
      if (LHS.Encoding > RHS.Encoding)
        return false;
      if (LHS.IsControl < RHS.IsControl)
        return true;
      if (LHS.IsControl > RHS.IsControl)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Encoding != Idx->Encoding ||
      Key.IsControl != Idx->IsControl)
    return nullptr;

  return &Registers[Idx->_index];
}

const Register *registerByName(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "F1", 2 },
    { "R0", 0 },
    { "R0", 4 },
    { "RA", 7 },
    { "R_1", 3 },
    { "STATUS", 5 },
    { "STATUS", 6 },
    { "ZERO", 1 },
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

  return &Registers[Idx->_index];
}

const Register *registerBySlot(uint8_t Slot) {
  struct IndexType {
    uint8_t Slot;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x2, 0 },
    { 0x3, 3 },
    { 0x4, 2 },
    { 0x5, 1 },
    { 0x6, 5 },
    { 0x7, 4 },
    { 0x8, 7 },
    { 0x9, 6 },
  };

  if ((uint8_t)Slot != std::clamp((uint8_t)Slot, (uint8_t)0x2, (uint8_t)0x9))
    return nullptr;

  auto Table = ArrayRef(Index);
  size_t Idx = Slot - 0x2;
  return &Registers[Table[Idx]._index];
}
#endif

#undef GET_Bank_DECL
#undef GET_Banked_DECL
#undef GET_Banked_IMPL
#undef GET_ControlRegisters_DECL
#undef GET_ControlRegisters_IMPL
#undef GET_Registers_DECL
#undef GET_Registers_IMPL
