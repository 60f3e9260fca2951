#ifdef GET_Rows_DECL
const Row *find(uint8_t Key);
#endif

#ifdef GET_Rows_IMPL
constexpr Row Rows[] = {
  { 0x1 }, // 0
 };

const Row *find(uint8_t Key) {
  if ((uint8_t)Key != std::clamp((uint8_t)Key, (uint8_t)0x1, (uint8_t)0x1))
    return nullptr;

  auto Table = ArrayRef(Rows);
  size_t Idx = Key - 0x1;
  return &Table[Idx];
}
#endif

#undef GET_Rows_DECL
#undef GET_Rows_IMPL
