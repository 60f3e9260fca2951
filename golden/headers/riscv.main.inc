#ifdef GET_SUPPORTED_EXTENSIONS
#undef GET_SUPPORTED_EXTENSIONS

static const RISCVSupportedExtension SupportedExtensions[] = {
    {"a", {2, 0}},
    {"i", {2, 0}},
    {"stoy", {2, 0}},
    {"xtoy", {2, 0}},
    {"zab", {2, 0}},
    {"zic", {2, 0}},
};
static const RISCVSupportedExtension SupportedExperimentalExtensions[] = {
    {"m", {2, 2}},
};

#endif // GET_SUPPORTED_EXTENSIONS

#ifdef GET_IMPLIED_EXTENSIONS
#undef GET_IMPLIED_EXTENSIONS


static constexpr ImpliedExtsEntry ImpliedExts[] = {
    { {"m"}, "i"},
};

#endif // GET_IMPLIED_EXTENSIONS

#ifdef GET_SUPPORTED_PROFILES
#undef GET_SUPPORTED_PROFILES

static constexpr RISCVProfile SupportedProfiles[] = {
};
static constexpr RISCVProfile SupportedExperimentalProfiles[] = {
    {"draft","rv64i2p0_a2p0"},
};

#endif // GET_SUPPORTED_PROFILES

#ifndef PROC
#define PROC(ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, MVENDORID, MARCHID, MIMPID)
#endif

PROC(ALL, {"all"}, {"rv64i2p0_m2p2_a2p0_zic2p0_zab2p0_stoy2p0_xtoy2p0"}, 0, 1, 0x00000489, 0xfffffffffffffffe, 0x0000000000000000)
PROC(GIVEN, {"given"}, {"rv32e"}, 0, 0, 0x00000489, 0xfffffffffffffffe, 0x0000000000000000)

#undef PROC

#ifndef TUNE_PROC
#define TUNE_PROC(ENUM, NAME)
#endif

TUNE_PROC(TUNED, "tuned")

#undef TUNE_PROC
#ifdef GET_RISCVExtensionBitmaskTable_IMPL

static const RISCVExtensionBitmask ExtensionBitmask[]={
    {"i", 0, 8ULL},
    {"a", 1, 0ULL},
};

#undef GET_RISCVExtensionBitmaskTable_IMPL
#endif // GET_RISCVExtensionBitmaskTable_IMPL

#ifdef GET_TUNE_FEATURES
#undef GET_TUNE_FEATURES


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TuneFeatureStringsStorage[] =
  "\0"
  "fuse\0"
  "no-fuse\0"
  "fuse-more\0"
  "more\0"
  "less\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
TuneFeatureStrings = TuneFeatureStringsStorage;

static constexpr RISCVTuneFeature TuneFeatures[] = {
    { 1, 6, 1 },	// 'fuse'
    { 24, 29, 14 },	// 'fuse-more'
};

static constexpr RISCVImpliedTuneFeature ImpliedTuneFeatures[] = {
    { 14, 1 }, // 'fuse-more' -> 'fuse'
};

#endif // GET_TUNE_FEATURES

#ifdef GET_CONFIGURABLE_TUNE_FEATURES
#undef GET_CONFIGURABLE_TUNE_FEATURES

static constexpr RISCVConfigurableTuneFeatures ConfigurableTuneFeatures[] = {
    { { "all" }, 24 },
    { { "all" }, 29 },
};

#endif // GET_CONFIGURABLE_TUNE_FEATURES

