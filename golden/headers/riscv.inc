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
#endif
