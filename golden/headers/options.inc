/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Option Parsing Definitions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

/////////
// String table

#ifdef OPTTABLE_STR_TABLE_CODE

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char OptionStrTableStorage[] =
  "\0"
  "-\0"
  "--\0"
  "/\0"
  "<empty>\0"
  "outputs\0"
  "<input>\0"
  "--mode=\0"
  "--open=\0"
  "/O\0"
  "-o\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
OptionStrTable = OptionStrTableStorage;
#endif // OPTTABLE_STR_TABLE_CODE

/////////
// Prefixes

#ifdef OPTTABLE_PREFIXES_TABLE_CODE
static constexpr llvm::StringTable::Offset OptionPrefixesTable[] = {
  0 /* prefixes */,
  2 /* prefixes */, 1 /* '-' */, 3 /* '--' */,
  1 /* prefixes */, 3 /* '--' */,
  1 /* prefixes */, 6 /* '/' */
};
#endif // OPTTABLE_PREFIXES_TABLE_CODE

/////////// SubCommand IDs

#ifdef OPTTABLE_SUBCOMMAND_IDS_TABLE_CODE
static constexpr unsigned OptionSubCommandIDsTable[] = {
  0 /* subcommands */,
  1 /* subcommands */, 1 /* 'run' */,
  2 /* subcommands */, 1 /* 'run' */, 0 /* 'build' */
};
#endif // OPTTABLE_SUBCOMMAND_IDS_TABLE_CODE

/////////
// Prefix Union

#ifdef OPTTABLE_PREFIXES_UNION_CODE
static constexpr llvm::StringTable::Offset OptionPrefixesUnion[] = {
  1 /* '-' */,   3 /* '--' */,   6 /* '/' */
};
#endif // OPTTABLE_PREFIXES_UNION_CODE

/////////
// ValuesCode

#ifdef OPTTABLE_VALUES_CODE
#define VALUES_CODE open_Values
list();
#undef VALUES_CODE
#endif
/////////
// Groups

#ifdef OPTION
OPTION(0 /* no prefixes */, 8 /* <empty> */, Empty, Group, INVALID, INVALID, nullptr, 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, nullptr,  0)
OPTION(0 /* no prefixes */, 16 /* outputs */, OutputGroup, Group, Empty, INVALID, nullptr, 0, 0, 0,
       "Tab\there", (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, nullptr,  0)

//////////
// Options

OPTION(0, 24 /* <input> */, input, Input, INVALID, INVALID, nullptr, 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, nullptr, 0)
OPTION(4, 32 /* --mode= */, mode, Joined, INVALID, INVALID, nullptr, 0, 0, 0,
       "Choose.", (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, "fast,small,,safe", 0)
OPTION(4, 40 /* --open= */, open, Joined, INVALID, INVALID, nullptr, 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, open_Values, 1)
OPTION(6, 48 /* /O */, O, Flag, INVALID, INVALID, nullptr, 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{Driver}}, "In the driver"} }}), nullptr, nullptr, 0)
OPTION(1, 51 /* -o */, o, Separate, OutputGroup, INVALID, nullptr, Hidden, Driver | Linker, 0,
       " Write \"caf\303\251\" here\n", (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), "<file>", nullptr, 3)
OPTION(1, 51 /* -o */, o_joined, Joined, INVALID, o, "a\0b\0", 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, nullptr, 0)
#endif // OPTION
#ifdef OPTION_WITH_MARSHALLING
OPTION_WITH_MARSHALLING(6, 48 /* /O */, O, Flag, INVALID, INVALID, nullptr, 0, 0, 0, nullptr, (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{Driver}}, "In the driver"} }}), nullptr, nullptr, 0, true, 1, Opts.Level, Default, false, Implied, read, write, merge, extract, -1)
#endif // OPTION_WITH_MARSHALLING
#ifdef LANG_OPTION_WITH_MARSHALLING
LANG_OPTION_WITH_MARSHALLING(4, 32 /* --mode= */, mode, Joined, INVALID, INVALID, nullptr, 0, 0, 0,
       "Choose.", (std::array<std::pair<std::array<unsigned, 2>, const char*>, 1>{{ {std::array<unsigned, 2>{{0, 0}}, nullptr} }}), nullptr, "fast,small,,safe", 0, true, 0, Opts.Mode, Mode::Default, false, Mode::Default, read, write, merge, extract, 0)
#endif // LANG_OPTION_WITH_MARSHALLING

#ifdef SIMPLE_ENUM_VALUE_TABLE

struct SimpleEnumValue {
  const char *Name;
  unsigned Value;
};

struct SimpleEnumValueTable {
  const SimpleEnumValue *Table;
  unsigned Size;
};
static const SimpleEnumValue modeValueTable[] = {
{"fast",static_cast<unsigned>(Mode::Fast)},{"small",static_cast<unsigned>(Mode::Small)},{"safe",static_cast<unsigned>(Mode::Safe)},};
static const SimpleEnumValueTable SimpleEnumValueTables[] = {{modeValueTable, std::size(modeValueTable)},
};
static const unsigned SimpleEnumValueTablesSize = std::size(SimpleEnumValueTables);
#endif // SIMPLE_ENUM_VALUE_TABLE

/////////

// SubCommands

#ifdef OPTTABLE_SUBCOMMANDS_CODE
static constexpr llvm::opt::OptTable::SubCommand OptionSubCommands[] = {
  { "build", "Do build", "" },
  { "run", "Do run", "" },
};
#endif // OPTTABLE_SUBCOMMANDS_CODE


