#ifdef GET_Capability_DECL
enum Capability {
  GroupUniformArithmeticKHR = 6400,
  Groups = 18,
};
#endif

#ifdef GET_GroupOperation_DECL
enum GroupOperation {
  ExclusiveScan = 2,
  InclusiveScan = 1,
  Reduce = 0,
};
#endif

#ifdef GET_Op_DECL
enum Op {
  OpGroupBitwiseAndKHR = 6403,
  OpGroupBitwiseOrKHR = 6404,
  OpGroupBitwiseXorKHR = 6405,
  OpGroupFAdd = 265,
  OpGroupFMax = 269,
  OpGroupFMin = 266,
  OpGroupFMulKHR = 6402,
  OpGroupIAdd = 264,
  OpGroupIMulKHR = 6401,
  OpGroupLogicalAndKHR = 6406,
  OpGroupLogicalOrKHR = 6407,
  OpGroupLogicalXorKHR = 6408,
  OpGroupSMax = 271,
  OpGroupSMin = 268,
  OpGroupUMax = 270,
  OpGroupUMin = 267,
};
#endif

#ifdef GET_GroupInstructions_DECL
const GroupInstruction *lookupGroupInstruction(unsigned Opcode);
const GroupInstruction *lookupGroupBuiltin(StringRef Builtin);
#endif

#ifdef GET_GroupInstructions_IMPL
constexpr GroupInstruction GroupInstructions[] = {
  { OpGroupIAdd, "__spirv_GroupIAdd", Groups, false }, // 0
  { OpGroupFAdd, "__spirv_GroupFAdd", Groups, false }, // 1
  { OpGroupFMin, "__spirv_GroupFMin", Groups, false }, // 2
  { OpGroupUMin, "__spirv_GroupUMin", Groups, false }, // 3
  { OpGroupSMin, "__spirv_GroupSMin", Groups, false }, // 4
  { OpGroupFMax, "__spirv_GroupFMax", Groups, false }, // 5
  { OpGroupUMax, "__spirv_GroupUMax", Groups, false }, // 6
  { OpGroupSMax, "__spirv_GroupSMax", Groups, false }, // 7
  { OpGroupIMulKHR, "__spirv_GroupIMulKHR", GroupUniformArithmeticKHR, false }, // 8
  { OpGroupFMulKHR, "__spirv_GroupFMulKHR", GroupUniformArithmeticKHR, false }, // 9
  { OpGroupBitwiseAndKHR, "__spirv_GroupBitwiseAndKHR", GroupUniformArithmeticKHR, false }, // 10
  { OpGroupBitwiseOrKHR, "__spirv_GroupBitwiseOrKHR", GroupUniformArithmeticKHR, false }, // 11
  { OpGroupBitwiseXorKHR, "__spirv_GroupBitwiseXorKHR", GroupUniformArithmeticKHR, false }, // 12
  { OpGroupLogicalAndKHR, "__spirv_GroupLogicalAndKHR", GroupUniformArithmeticKHR, true }, // 13
  { OpGroupLogicalOrKHR, "__spirv_GroupLogicalOrKHR", GroupUniformArithmeticKHR, true }, // 14
  { OpGroupLogicalXorKHR, "__spirv_GroupLogicalXorKHR", GroupUniformArithmeticKHR, true }, // 15
 };

const GroupInstruction *lookupGroupInstruction(unsigned Opcode) {
  struct KeyType {
    unsigned Opcode;
  };
  KeyType Key = {Opcode};
  struct Comp {
    bool operator()(const GroupInstruction &LHS, const KeyType &RHS) const {
      if ((unsigned)LHS.Opcode < (unsigned)RHS.Opcode)
        return true;
      if ((unsigned)LHS.Opcode > (unsigned)RHS.Opcode)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(GroupInstructions);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Opcode != Idx->Opcode)
    return nullptr;

  return &*Idx;
}

const GroupInstruction *lookupGroupBuiltin(StringRef Builtin) {
  struct IndexType {
    const char * Builtin;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "__SPIRV_GROUPBITWISEANDKHR", 10 },
    { "__SPIRV_GROUPBITWISEORKHR", 11 },
    { "__SPIRV_GROUPBITWISEXORKHR", 12 },
    { "__SPIRV_GROUPFADD", 1 },
    { "__SPIRV_GROUPFMAX", 5 },
    { "__SPIRV_GROUPFMIN", 2 },
    { "__SPIRV_GROUPFMULKHR", 9 },
    { "__SPIRV_GROUPIADD", 0 },
    { "__SPIRV_GROUPIMULKHR", 8 },
    { "__SPIRV_GROUPLOGICALANDKHR", 13 },
    { "__SPIRV_GROUPLOGICALORKHR", 14 },
    { "__SPIRV_GROUPLOGICALXORKHR", 15 },
    { "__SPIRV_GROUPSMAX", 7 },
    { "__SPIRV_GROUPSMIN", 4 },
    { "__SPIRV_GROUPUMAX", 6 },
    { "__SPIRV_GROUPUMIN", 3 },
  };

  struct KeyType {
    std::string Builtin;
  };
  KeyType Key = {Builtin.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpBuiltin = StringRef(LHS.Builtin).compare(RHS.Builtin);
      if (CmpBuiltin < 0) return true;
      if (CmpBuiltin > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Builtin != Idx->Builtin)
    return nullptr;

  return &GroupInstructions[Idx->_index];
}
#endif

#ifdef GET_WorkGroupFunctions_DECL
const WorkGroupFunction *lookupWorkGroupFunction(StringRef Name);
const WorkGroupFunction *lookupWorkGroupFunctionByOpcode(unsigned Opcode, unsigned Operation);
#endif

#ifdef GET_WorkGroupFunctions_IMPL
constexpr WorkGroupFunction WorkGroupFunctions[] = {
  { "work_group_reduce_addf", OpGroupFAdd, Reduce }, // 0
  { "work_group_reduce_addi", OpGroupIAdd, Reduce }, // 1
  { "work_group_reduce_and", OpGroupBitwiseAndKHR, Reduce }, // 2
  { "work_group_reduce_logical_and", OpGroupLogicalAndKHR, Reduce }, // 3
  { "work_group_reduce_logical_or", OpGroupLogicalOrKHR, Reduce }, // 4
  { "work_group_reduce_logical_xor", OpGroupLogicalXorKHR, Reduce }, // 5
  { "work_group_reduce_maxf", OpGroupFMax, Reduce }, // 6
  { "work_group_reduce_maxs", OpGroupSMax, Reduce }, // 7
  { "work_group_reduce_maxu", OpGroupUMax, Reduce }, // 8
  { "work_group_reduce_minf", OpGroupFMin, Reduce }, // 9
  { "work_group_reduce_mins", OpGroupSMin, Reduce }, // 10
  { "work_group_reduce_minu", OpGroupUMin, Reduce }, // 11
  { "work_group_reduce_mulf", OpGroupFMulKHR, Reduce }, // 12
  { "work_group_reduce_muli", OpGroupIMulKHR, Reduce }, // 13
  { "work_group_reduce_or", OpGroupBitwiseOrKHR, Reduce }, // 14
  { "work_group_reduce_xor", OpGroupBitwiseXorKHR, Reduce }, // 15
  { "work_group_scan_exclusive_addf", OpGroupFAdd, ExclusiveScan }, // 16
  { "work_group_scan_exclusive_addi", OpGroupIAdd, ExclusiveScan }, // 17
  { "work_group_scan_exclusive_and", OpGroupBitwiseAndKHR, ExclusiveScan }, // 18
  { "work_group_scan_exclusive_logical_and", OpGroupLogicalAndKHR, ExclusiveScan }, // 19
  { "work_group_scan_exclusive_logical_or", OpGroupLogicalOrKHR, ExclusiveScan }, // 20
  { "work_group_scan_exclusive_logical_xor", OpGroupLogicalXorKHR, ExclusiveScan }, // 21
  { "work_group_scan_exclusive_maxf", OpGroupFMax, ExclusiveScan }, // 22
  { "work_group_scan_exclusive_maxs", OpGroupSMax, ExclusiveScan }, // 23
  { "work_group_scan_exclusive_maxu", OpGroupUMax, ExclusiveScan }, // 24
  { "work_group_scan_exclusive_minf", OpGroupFMin, ExclusiveScan }, // 25
  { "work_group_scan_exclusive_mins", OpGroupSMin, ExclusiveScan }, // 26
  { "work_group_scan_exclusive_minu", OpGroupUMin, ExclusiveScan }, // 27
  { "work_group_scan_exclusive_mulf", OpGroupFMulKHR, ExclusiveScan }, // 28
  { "work_group_scan_exclusive_muli", OpGroupIMulKHR, ExclusiveScan }, // 29
  { "work_group_scan_exclusive_or", OpGroupBitwiseOrKHR, ExclusiveScan }, // 30
  { "work_group_scan_exclusive_xor", OpGroupBitwiseXorKHR, ExclusiveScan }, // 31
  { "work_group_scan_inclusive_addf", OpGroupFAdd, InclusiveScan }, // 32
  { "work_group_scan_inclusive_addi", OpGroupIAdd, InclusiveScan }, // 33
  { "work_group_scan_inclusive_and", OpGroupBitwiseAndKHR, InclusiveScan }, // 34
  { "work_group_scan_inclusive_logical_and", OpGroupLogicalAndKHR, InclusiveScan }, // 35
  { "work_group_scan_inclusive_logical_or", OpGroupLogicalOrKHR, InclusiveScan }, // 36
  { "work_group_scan_inclusive_logical_xor", OpGroupLogicalXorKHR, InclusiveScan }, // 37
  { "work_group_scan_inclusive_maxf", OpGroupFMax, InclusiveScan }, // 38
  { "work_group_scan_inclusive_maxs", OpGroupSMax, InclusiveScan }, // 39
  { "work_group_scan_inclusive_maxu", OpGroupUMax, InclusiveScan }, // 40
  { "work_group_scan_inclusive_minf", OpGroupFMin, InclusiveScan }, // 41
  { "work_group_scan_inclusive_mins", OpGroupSMin, InclusiveScan }, // 42
  { "work_group_scan_inclusive_minu", OpGroupUMin, InclusiveScan }, // 43
  { "work_group_scan_inclusive_mulf", OpGroupFMulKHR, InclusiveScan }, // 44
  { "work_group_scan_inclusive_muli", OpGroupIMulKHR, InclusiveScan }, // 45
  { "work_group_scan_inclusive_or", OpGroupBitwiseOrKHR, InclusiveScan }, // 46
  { "work_group_scan_inclusive_xor", OpGroupBitwiseXorKHR, InclusiveScan }, // 47
 };

const WorkGroupFunction *lookupWorkGroupFunction(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "WORK_GROUP_REDUCE_ADDF", 0 },
    { "WORK_GROUP_REDUCE_ADDI", 1 },
    { "WORK_GROUP_REDUCE_AND", 2 },
    { "WORK_GROUP_REDUCE_LOGICAL_AND", 3 },
    { "WORK_GROUP_REDUCE_LOGICAL_OR", 4 },
    { "WORK_GROUP_REDUCE_LOGICAL_XOR", 5 },
    { "WORK_GROUP_REDUCE_MAXF", 6 },
    { "WORK_GROUP_REDUCE_MAXS", 7 },
    { "WORK_GROUP_REDUCE_MAXU", 8 },
    { "WORK_GROUP_REDUCE_MINF", 9 },
    { "WORK_GROUP_REDUCE_MINS", 10 },
    { "WORK_GROUP_REDUCE_MINU", 11 },
    { "WORK_GROUP_REDUCE_MULF", 12 },
    { "WORK_GROUP_REDUCE_MULI", 13 },
    { "WORK_GROUP_REDUCE_OR", 14 },
    { "WORK_GROUP_REDUCE_XOR", 15 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_ADDF", 16 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_ADDI", 17 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_AND", 18 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_LOGICAL_AND", 19 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_LOGICAL_OR", 20 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_LOGICAL_XOR", 21 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MAXF", 22 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MAXS", 23 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MAXU", 24 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MINF", 25 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MINS", 26 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MINU", 27 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MULF", 28 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_MULI", 29 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_OR", 30 },
    { "WORK_GROUP_SCAN_EXCLUSIVE_XOR", 31 },
    { "WORK_GROUP_SCAN_INCLUSIVE_ADDF", 32 },
    { "WORK_GROUP_SCAN_INCLUSIVE_ADDI", 33 },
    { "WORK_GROUP_SCAN_INCLUSIVE_AND", 34 },
    { "WORK_GROUP_SCAN_INCLUSIVE_LOGICAL_AND", 35 },
    { "WORK_GROUP_SCAN_INCLUSIVE_LOGICAL_OR", 36 },
    { "WORK_GROUP_SCAN_INCLUSIVE_LOGICAL_XOR", 37 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MAXF", 38 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MAXS", 39 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MAXU", 40 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MINF", 41 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MINS", 42 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MINU", 43 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MULF", 44 },
    { "WORK_GROUP_SCAN_INCLUSIVE_MULI", 45 },
    { "WORK_GROUP_SCAN_INCLUSIVE_OR", 46 },
    { "WORK_GROUP_SCAN_INCLUSIVE_XOR", 47 },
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

  return &WorkGroupFunctions[Idx->_index];
}

const WorkGroupFunction *lookupWorkGroupFunctionByOpcode(unsigned Opcode, unsigned Operation) {
  struct IndexType {
    unsigned Opcode;
    unsigned Operation;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { OpGroupIAdd, Reduce, 1 },
    { OpGroupIAdd, InclusiveScan, 33 },
    { OpGroupIAdd, ExclusiveScan, 17 },
    { OpGroupFAdd, Reduce, 0 },
    { OpGroupFAdd, InclusiveScan, 32 },
    { OpGroupFAdd, ExclusiveScan, 16 },
    { OpGroupFMin, Reduce, 9 },
    { OpGroupFMin, InclusiveScan, 41 },
    { OpGroupFMin, ExclusiveScan, 25 },
    { OpGroupUMin, Reduce, 11 },
    { OpGroupUMin, InclusiveScan, 43 },
    { OpGroupUMin, ExclusiveScan, 27 },
    { OpGroupSMin, Reduce, 10 },
    { OpGroupSMin, InclusiveScan, 42 },
    { OpGroupSMin, ExclusiveScan, 26 },
    { OpGroupFMax, Reduce, 6 },
    { OpGroupFMax, InclusiveScan, 38 },
    { OpGroupFMax, ExclusiveScan, 22 },
    { OpGroupUMax, Reduce, 8 },
    { OpGroupUMax, InclusiveScan, 40 },
    { OpGroupUMax, ExclusiveScan, 24 },
    { OpGroupSMax, Reduce, 7 },
    { OpGroupSMax, InclusiveScan, 39 },
    { OpGroupSMax, ExclusiveScan, 23 },
    { OpGroupIMulKHR, Reduce, 13 },
    { OpGroupIMulKHR, InclusiveScan, 45 },
    { OpGroupIMulKHR, ExclusiveScan, 29 },
    { OpGroupFMulKHR, Reduce, 12 },
    { OpGroupFMulKHR, InclusiveScan, 44 },
    { OpGroupFMulKHR, ExclusiveScan, 28 },
    { OpGroupBitwiseAndKHR, Reduce, 2 },
    { OpGroupBitwiseAndKHR, InclusiveScan, 34 },
    { OpGroupBitwiseAndKHR, ExclusiveScan, 18 },
    { OpGroupBitwiseOrKHR, Reduce, 14 },
    { OpGroupBitwiseOrKHR, InclusiveScan, 46 },
    { OpGroupBitwiseOrKHR, ExclusiveScan, 30 },
    { OpGroupBitwiseXorKHR, Reduce, 15 },
    { OpGroupBitwiseXorKHR, InclusiveScan, 47 },
    { OpGroupBitwiseXorKHR, ExclusiveScan, 31 },
    { OpGroupLogicalAndKHR, Reduce, 3 },
    { OpGroupLogicalAndKHR, InclusiveScan, 35 },
    { OpGroupLogicalAndKHR, ExclusiveScan, 19 },
    { OpGroupLogicalOrKHR, Reduce, 4 },
    { OpGroupLogicalOrKHR, InclusiveScan, 36 },
    { OpGroupLogicalOrKHR, ExclusiveScan, 20 },
    { OpGroupLogicalXorKHR, Reduce, 5 },
    { OpGroupLogicalXorKHR, InclusiveScan, 37 },
    { OpGroupLogicalXorKHR, ExclusiveScan, 21 },
  };

  struct KeyType {
    unsigned Opcode;
    unsigned Operation;
  };
  KeyType Key = {Opcode, Operation};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if ((unsigned)LHS.Opcode < (unsigned)RHS.Opcode)
        return true;
      if ((unsigned)LHS.Opcode > (unsigned)RHS.Opcode)
        return false;
      if ((unsigned)LHS.Operation < (unsigned)RHS.Operation)
        return true;
      if ((unsigned)LHS.Operation > (unsigned)RHS.Operation)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Opcode != Idx->Opcode ||
      Key.Operation != Idx->Operation)
    return nullptr;

  return &WorkGroupFunctions[Idx->_index];
}
#endif

#undef GET_Capability_DECL
#undef GET_GroupInstructions_DECL
#undef GET_GroupInstructions_IMPL
#undef GET_GroupOperation_DECL
#undef GET_Op_DECL
#undef GET_WorkGroupFunctions_DECL
#undef GET_WorkGroupFunctions_IMPL
