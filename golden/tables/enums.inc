#ifdef GET_ByName_DECL
enum ByName {
  Z = 0,
  a10 = 1,
  a9 = 2,
  b = 3,
};
#endif

#ifdef GET_ByRecordName_DECL
enum ByRecordName {
  item10 = 0,
  item2 = 1,
  item9 = 2,
  other = 3,
};
#endif

#ifdef GET_Empty_DECL
enum Empty {
};
#endif

#ifdef GET_EmptySettings_DECL
enum EmptySettings {
  item10 = 0,
  item2 = 1,
  item9 = 2,
  other = 3,
};
#endif

#ifdef GET_FromBits_DECL
enum FromBits {
  item2 = 2,
  item9 = 2,
  item10 = -1,
  other = 5000000000,
};
#endif

#ifdef GET_FromUnsetBits_DECL
enum FromUnsetBits {
  item2 = 0,
  item9 = 0,
  item10 = 0,
  other = 0,
};
#endif

#ifdef GET_Typed_DECL
enum Typed {
  item10 = 0,
  item2 = 1,
  item9 = 2,
  other = 3,
};
#endif

#ifdef GET_Valued_DECL
enum Valued {
  item2 = 2,
  item9 = 2,
  item10 = -1,
  other = 5000000000,
};
#endif

#undef GET_ByName_DECL
#undef GET_ByRecordName_DECL
#undef GET_EmptySettings_DECL
#undef GET_Empty_DECL
#undef GET_FromBits_DECL
#undef GET_FromUnsetBits_DECL
#undef GET_Typed_DECL
#undef GET_Valued_DECL
