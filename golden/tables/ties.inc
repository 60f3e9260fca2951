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

#undef GET_Words_DECL
#undef GET_Words_IMPL
