//! The names that Microsoft's validator has for the rules of a whole module, typos included.

macro_rules! rules {
    ($($constant:ident = $name:literal;)*) => {
        $(pub(crate) const $constant: &str = $name;)*

        /// The rules of a whole module. Those of single calls are the dispatcher's.
        pub const MODULE_RULES: &[&str] = &[$($constant),*];
    };
}

rules! {
    // Metadata
    KNOWN_METADATA = "Meta.Known";
    REQUIRED_METADATA = "Meta.Required";
    TARGET = "Meta.Target";
    USED_METADATA = "Meta.Used";
    WELL_FORMED = "Meta.WellFormed";
    FLAGS_USAGE = "Meta.FlagsUsage";
    ENTRY_FUNCTION = "Meta.EntryFunction";
    BRANCH_FLATTEN = "Meta.BranchFlatten";
    FORCE_CASE_ON_SWITCH = "Meta.ForceCaseOnSwitch";
    DXIL_VERSION = "Sm.DxilVersion";
    SHADER_MODEL_NAME = "Sm.Name";

    // Signatures
    OPERAND_RANGE = "Instr.OperandRange";
    BARYCENTRICS_INTERPOLATION = "Meta.BarycentricsInterpolation";
    BARYCENTRICS_TWO_PERSPECTIVES = "Meta.BarycentricsTwoPerspectives";
    CLIP_CULL_MAX_ROWS = "Meta.ClipCullMaxRows";
    INTEGER_INTERP_MODE = "Meta.IntegerInterpMode";
    INTERP_MODE_IN_ONE_ROW = "Meta.InterpModeInOneRow";
    NO_SEMANTIC_OVERLAP = "Meta.NoSemanticOverlap";
    SEMA_KIND_MATCHES_NAME = "Meta.SemaKindMatchesName";
    SEMA_KIND_VALID = "Meta.SemaKindValid";
    SEMANTIC_COMP_TYPE = "Meta.SemanticCompType";
    SEMANTIC_INDEX_MAX = "Meta.SemanticIndexMax";
    SEMANTIC_LEN = "Meta.SemanticLen";
    SEMANTIC_SHOULD_BE_ALLOCATED = "Meta.SemanticShouldBeAllocated";
    SEMANTIC_SHOULD_NOT_BE_ALLOCATED = "Meta.SemanticShouldNotBeAllocated";
    SIGNATURE_DATA_WIDTH = "Meta.SignatureDataWidth";
    SIGNATURE_ILLEGAL_COMPONENT_ORDER = "Meta.SignatureIllegalComponentOrder";
    SIGNATURE_INDEX_CONFLICT = "Meta.SignatureIndexConflict";
    SIGNATURE_OUT_OF_RANGE = "Meta.SignatureOutOfRange";
    SIGNATURE_OVERLAP = "Meta.SignatureOverlap";
    SYSTEM_VALUE_ROWS = "Meta.SystemValueRows";
    CS_NO_SIGNATURES = "Sm.CSNoSignatures";
    COMPLETE_POSITION = "Sm.CompletePosition";
    CONSTANT_INTERP_MODE = "Sm.ConstantInterpMode";
    INSIDE_TESS_FACTOR_SIZE_MATCH_DOMAIN = "Sm.InsideTessFactorSizeMatchDomain";
    NO_INTERP_MODE = "Sm.NoInterpMode";
    PS_COVERAGE_AND_INNER_COVERAGE = "Sm.PSCoverageAndInnerCoverage";
    PS_CONSISTENT_INTERP = "Sm.PSConsistentInterp";
    PS_MULTIPLE_DEPTH_SEMANTIC = "Sm.PSMultipleDepthSemantic";
    PS_TARGET_COL0 = "Sm.PSTargetCol0";
    PS_TARGET_INDEX_MATCHES_ROW = "Sm.PSTargetIndexMatchesRow";
    SEMANTIC = "Sm.Semantic";
    STREAM_INDEX_RANGE = "Sm.StreamIndexRange";
    TESS_FACTOR_SIZE_MATCH_DOMAIN = "Sm.TessFactorSizeMatchDomain";
    UNDEFINED_OUTPUT = "Sm.UndefinedOutput";
    VIEW_ID_NEEDS_SLOT = "Sm.ViewIDNeedsSlot";

    // Resources
    HANDLE_NOT_FROM_CREATE_HANDLE = "Instr.HandleNotFromCreateHandle";
    ONLY_ONE_ALLOC_CONSUME = "Instr.OnlyOneAllocConsume";
    COHERENCE_NOT_ON_APPEND_CONSUME = "Meta.CoherenceNotOnAppendConsume";
    DENSE_RES_IDS = "Meta.DenseResIDs";
    STRUCT_BUF_ALIGNMENT = "Meta.StructBufAlignment";
    STRUCT_BUF_ALIGNMENT_OUT_OF_BOUND = "Meta.StructBufAlignmentOutOfBound";
    TEXTURE_TYPE = "Meta.TextureType";
    CBUFFER_SIZE = "Sm.CBufferSize";
    CBUFFER_MUST_BE_STRUCT = "Sm.CBufferTemplateTypeMustBeStruct";
    COUNTER_ONLY_ON_STRUCT_BUF = "Sm.CounterOnlyOnStructBuf";
    INVALID_RESOURCE_COMP_TYPE = "Sm.InvalidResourceCompType";
    INVALID_RESOURCE_KIND = "Sm.InvalidResourceKind";
    INVALID_TEXTURE_KIND_ON_UAV = "Sm.InvalidTextureKindOnUAV";
    RESOURCE_RANGE_OVERLAP = "Sm.ResourceRangeOverlap";
    ROV_ONLY_IN_PS = "Sm.ROVOnlyInPS";
    SAMPLE_COUNT_ONLY_ON_2DMS = "Sm.SampleCountOnlyOn2DMS";

    // Stages
    MISSING_SET_MESH_OUTPUT_COUNTS = "Instr.MissingSetMeshOutputCounts";
    MULTIPLE_GET_MESH_PAYLOAD = "Instr.MultipleGetMeshPayload";
    MULTIPLE_SET_MESH_OUTPUT_COUNTS = "Instr.MultipleSetMeshOutputCounts";
    NON_DOMINATING_DISPATCH_MESH = "Instr.NonDominatingDispatchMesh";
    NON_DOMINATING_SET_MESH_OUTPUT_COUNTS = "Instr.NonDominatingSetMeshOutputCounts";
    NOT_ONCE_DISPATCH_MESH = "Instr.NotOnceDispatchMesh";
    MAX_TESS_FACTOR = "Meta.MaxTessFactor";
    AMPLIFICATION_SHADER_PAYLOAD_SIZE = "Sm.AmplificationShaderPayloadSize";
    AMPLIFICATION_SHADER_PAYLOAD_SIZE_DECLARED = "Sm.AmplificationShaderPayloadSizeDeclared";
    DS_INPUT_CONTROL_POINT_COUNT_RANGE = "Sm.DSInputControlPointCountRange";
    GS_INSTANCE_COUNT_RANGE = "Sm.GSInstanceCountRange";
    GS_OUTPUT_VERTEX_COUNT_RANGE = "Sm.GSOutputVertexCountRange";
    GS_TOTAL_OUTPUT_VERTEX_DATA_RANGE = "Sm.GSTotalOutputVertexDataRange";
    HS_INPUT_CONTROL_POINT_COUNT_RANGE = "Sm.HSInputControlPointCountRange";
    ISO_LINE_OUTPUT_PRIMITIVE_MISMATCH = "Sm.IsoLineOutputPrimitiveMismatch";
    MAX_TGSM_SIZE_ON_ENTRY = "Sm.MaxTGSMSizeOnEntry";
    MAX_THREAD_GROUP = "Sm.MaxTheadGroup";
    MESH_SHADER_IN_OUT_SIZE = "Sm.MeshShaderInOutSize";
    MESH_SHADER_MAX_PRIMITIVE_COUNT = "Sm.MeshShaderMaxPrimitiveCount";
    MESH_SHADER_MAX_VERTEX_COUNT = "Sm.MeshShaderMaxVertexCount";
    MESH_SHADER_OUTPUT_SIZE = "Sm.MeshShaderOutputSize";
    MESH_SHADER_PAYLOAD_SIZE = "Sm.MeshShaderPayloadSize";
    MESH_SHADER_PAYLOAD_SIZE_DECLARED = "Sm.MeshShaderPayloadSizeDeclared";
    MESH_TOTAL_SIG_ROW_COUNT = "Sm.MeshTotalSigRowCount";
    MULTI_STREAM_MUST_BE_POINT = "Sm.MultiStreamMustBePoint";
    OUTPUT_CONTROL_POINT_COUNT_RANGE = "Sm.OutputControlPointCountRange";
    TESS_FACTOR_FOR_DOMAIN = "Sm.TessFactorForDomain";
    TGSM_UNSUPPORTED = "Sm.TGSMUnsupported";
    THREAD_GROUP_CHANNEL_RANGE = "Sm.ThreadGroupChannelRange";
    TRI_OUTPUT_PRIMITIVE_MISMATCH = "Sm.TriOutputPrimitiveMismatch";
    WAVE_SIZE_VALUE = "Sm.WaveSizeValue";

    // Functions and variables
    BITCODE_VALID = "Bitcode.Valid";
    DXIL_FN_EXTERN = "Decl.DxilFnExtern";
    DXIL_NS_RESERVED = "Decl.DxilNsReserved";
    FN_ATTRIBUTE = "Decl.FnAttribute";
    FN_FLATTEN_PARAM = "Decl.FnFlattenParam";
    FN_IS_CALLED = "Decl.FnIsCalled";
    NOT_USED_EXTERNAL = "Decl.NotUsedExternal";
    RESOURCE_IN_FN_SIG = "Decl.ResourceInFnSig";
    SHADER_RETURN_VOID = "Decl.ShaderReturnVoid";
    USED_EXTERNAL_FUNCTION = "Decl.UsedExternalFunction";
    USED_INTERNAL = "Decl.UsedInternal";
    DEAD_LOOP = "Flow.DeadLoop";
    FUNCTION_CALL = "Flow.FunctionCall";
    NO_RECURSION = "Flow.NoRecursion";
    REDUCIBLE = "Flow.Reducible";

    // Instructions and types
    INSTRUCTION_ALLOWED = "Instr.Allowed";
    ATOMIC_CONST = "Instr.AtomicConst";
    ATOMIC_OP_NON_GROUPSHARED_OR_RECORD = "Instr.AtomicOpNonGroupsharedOrRecord";
    DXIL_STRUCT_USER = "Instr.DxilStructUser";
    EXTRACT_VALUE = "Instr.ExtractValue";
    RESOLVE_TGSM_POINTER = "Instr.FailToResloveTGSMPointer";
    IN_BOUNDS_ACCESS = "Instr.InBoundsAccess";
    MIN_PRECISION_NOT_PRECISE = "Instr.MinPrecisionNotPrecise";
    MIN_PRECISION_BIT_CAST = "Instr.MinPrecisonBitCast";
    NO_GENERIC_PTR_ADDR_SPACE_CAST = "Instr.NoGenericPtrAddrSpaceCast";
    NO_IDIV_BY_ZERO = "Instr.NoIDivByZero";
    NO_READING_UNINITIALIZED = "Instr.NoReadingUninitialized";
    NO_UDIV_BY_ZERO = "Instr.NoUDivByZero";
    PTR_BIT_CAST = "Instr.PtrBitCast";
    STRUCT_BIT_CAST = "Instr.StructBitCast";
    INCOMPATIBLE_SHADER_MODEL = "Sm.IncompatibleShaderModel";
    OPCODE_IN_INVALID_FUNCTION = "Sm.OpcodeInInvalidFunction";
    TYPE_DEFINED = "Types.Defined";
    NO_I8 = "Types.I8";
    INT_WIDTH = "Types.IntWidth";
    NO_MULTI_DIM = "Types.NoMultiDim";
    NO_PTR_TO_PTR = "Types.NoPtrToPtr";
    NO_VECTOR = "Types.NoVector";
}
