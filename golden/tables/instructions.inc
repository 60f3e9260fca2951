#ifdef GET_Selections_DECL
const Selection *lookupSelection(unsigned Opcode, unsigned Intr);
const Selection *selectionByIntrinsic(unsigned Intr);
#endif

#ifdef GET_Selections_IMPL
constexpr Selection Selections[] = {
  { SPILL, Intrinsic::renamed }, // 0
  { ADD10, Intrinsic::zero }, // 1
  { ADD9, Intrinsic::gpu_add }, // 2
 };

const Selection *lookupSelection(unsigned Opcode, unsigned Intr) {
  if ((unsigned)Opcode != std::clamp((unsigned)Opcode, (unsigned)SPILL, (unsigned)ADD9))
    return nullptr;

  struct KeyType {
    unsigned Opcode;
    unsigned Intr;
  };
  KeyType Key = {Opcode, Intr};
  struct Comp {
    bool operator()(const Selection &LHS, const KeyType &RHS) const {
      if (LHS.Opcode < RHS.Opcode)
        return true;
      if (LHS.Opcode > RHS.Opcode)
        return false;
      if (LHS.Intr < RHS.Intr)
        return true;
      if (LHS.Intr > RHS.Intr)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Selections);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Opcode != Idx->Opcode ||
      Key.Intr != Idx->Intr)
    return nullptr;

  return &*Idx;
}

const Selection *selectionByIntrinsic(unsigned Intr) {
  struct IndexType {
    unsigned Intr;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { Intrinsic::renamed, 0 },
    { Intrinsic::zero, 1 },
    { Intrinsic::gpu_add, 2 },
  };

  struct KeyType {
    unsigned Intr;
  };
  KeyType Key = {Intr};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Intr < RHS.Intr)
        return true;
      if (LHS.Intr > RHS.Intr)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Intr != Idx->Intr)
    return nullptr;

  return &Selections[Idx->_index];
}
#endif

#undef GET_Selections_DECL
#undef GET_Selections_IMPL
