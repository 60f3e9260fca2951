#ifdef GET_Rows_DECL
const Listed *find(unsigned Self);
#endif

#ifdef GET_Rows_IMPL
constexpr Listed Rows[] = {
  { Alpha }, // 0
  { Gamma }, // 1
 };

const Listed *find(unsigned Self) {
  if ((unsigned)Self != std::clamp((unsigned)Self, (unsigned)Alpha, (unsigned)Gamma))
    return nullptr;

  auto Table = ArrayRef(Rows);
  size_t Idx = Self - Alpha;
  return &Table[Idx];
}
#endif

#undef GET_Rows_DECL
#undef GET_Rows_IMPL
