// Generated code, do not edit.

#ifdef DXIL_VERSION
DXIL_VERSION(1, 0)
DXIL_VERSION(1, 1)
DXIL_VERSION(1, 2)
DXIL_VERSION(1, 3)
DXIL_VERSION(1, 4)
DXIL_VERSION(1, 5)
DXIL_VERSION(1, 6)
DXIL_VERSION(1, 7)
DXIL_VERSION(1, 8)
DXIL_VERSION(1, 9)
#undef DXIL_VERSION
#endif

#ifdef DXIL_OPCODE
DXIL_OPCODE(0, TextureLoad)
DXIL_OPCODE(3, BufferLoad)
DXIL_OPCODE(7, Load)
DXIL_OPCODE(20, Load2)
DXIL_OPCODE(100, RawBufferLoad)
#undef DXIL_OPCODE

#endif

#ifdef DXIL_OPCLASS
DXIL_OPCLASS(UnknownOpClass)
DXIL_OPCLASS(barrier)
DXIL_OPCLASS(binary)
DXIL_OPCLASS(nary)
DXIL_OPCLASS(threadId)
DXIL_OPCLASS(unary)
DXIL_OPCLASS(waveActiveOp)
#undef DXIL_OPCLASS
#endif

#ifdef DXIL_OP_PARAM_TYPE
DXIL_OP_PARAM_TYPE(BinaryWithCarryTy)
DXIL_OP_PARAM_TYPE(CBufRetDoubleTy)
DXIL_OP_PARAM_TYPE(CBufRetFloatTy)
DXIL_OP_PARAM_TYPE(CBufRetHalfTy)
DXIL_OP_PARAM_TYPE(CBufRetInt16Ty)
DXIL_OP_PARAM_TYPE(CBufRetInt32Ty)
DXIL_OP_PARAM_TYPE(CBufRetInt64Ty)
DXIL_OP_PARAM_TYPE(DimensionsTy)
DXIL_OP_PARAM_TYPE(DoubleTy)
DXIL_OP_PARAM_TYPE(ElementOfOverloadTy)
DXIL_OP_PARAM_TYPE(FloatPointerTy)
DXIL_OP_PARAM_TYPE(FloatTy)
DXIL_OP_PARAM_TYPE(FourOfOverloadTy)
DXIL_OP_PARAM_TYPE(Fouri32s)
DXIL_OP_PARAM_TYPE(HalfTy)
DXIL_OP_PARAM_TYPE(HandleTy)
DXIL_OP_PARAM_TYPE(HitObjectTy)
DXIL_OP_PARAM_TYPE(Int1Ty)
DXIL_OP_PARAM_TYPE(Int8Ty)
DXIL_OP_PARAM_TYPE(Int16Ty)
DXIL_OP_PARAM_TYPE(Int32Ty)
DXIL_OP_PARAM_TYPE(Int64Ty)
DXIL_OP_PARAM_TYPE(NodeHandleTy)
DXIL_OP_PARAM_TYPE(NodeInfoTy)
DXIL_OP_PARAM_TYPE(NodeRecordHandleTy)
DXIL_OP_PARAM_TYPE(NodeRecordInfoTy)
DXIL_OP_PARAM_TYPE(OverloadTy)
DXIL_OP_PARAM_TYPE(ResBindTy)
DXIL_OP_PARAM_TYPE(ResPropsTy)
DXIL_OP_PARAM_TYPE(ResRetDoubleTy)
DXIL_OP_PARAM_TYPE(ResRetFloatTy)
DXIL_OP_PARAM_TYPE(ResRetHalfTy)
DXIL_OP_PARAM_TYPE(ResRetInt16Ty)
DXIL_OP_PARAM_TYPE(ResRetInt32Ty)
DXIL_OP_PARAM_TYPE(ResRetInt64Ty)
DXIL_OP_PARAM_TYPE(SamplePosTy)
DXIL_OP_PARAM_TYPE(SplitDoubleTy)
DXIL_OP_PARAM_TYPE(TwoI32Ty)
DXIL_OP_PARAM_TYPE(VoidTy)
#undef DXIL_OP_PARAM_TYPE
#endif

#ifdef DXIL_ATTRIBUTE
DXIL_ATTRIBUTE(ArgMemOnly)
DXIL_ATTRIBUTE(NoDuplicate)
DXIL_ATTRIBUTE(NoReturn)
DXIL_ATTRIBUTE(ReadNone)
DXIL_ATTRIBUTE(ReadOnly)
#undef DXIL_ATTRIBUTE
#endif

#ifdef DXIL_OP_ATTRIBUTES
#undef DXIL_OP_ATTRIBUTES
#endif

#ifndef DXIL_OP_FUNCTION_TYPE
#define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)
#endif
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureLoad, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BufferLoad, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Load, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Load2, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RawBufferLoad, dxil::OpParamType::VoidTy, )
#undef DXIL_OP_FUNCTION_TYPE
#ifdef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I8)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I32)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(Index)
#undef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
#endif

#ifdef DXIL_OP_INTRINSIC


#undef DXIL_OP_INTRINSIC
#endif

#ifdef DXIL_OP_OPERATION_TABLE

// Valid shader kinds

enum ShaderKind : uint32_t {
  all_stages =  0x3FFFF, // Pseudo-stage indicating op is supported in all stages
  amplification = 1 << 1,
  anyhit = 1 << 2,
  callable = 1 << 3,
  closesthit = 1 << 4,
  compute = 1 << 5,
  domain = 1 << 6,
  geometry = 1 << 7,
  hull = 1 << 8,
  intersection = 1 << 9,
  library = 1 << 10,
  mesh = 1 << 11,
  miss = 1 << 12,
  node = 1 << 13,
  pixel = 1 << 14,
  raygeneration = 1 << 15,
  removed =  0,  // Pseudo-stage indicating op not supported in any stage
  vertex = 1 << 16,
}; // enum ShaderKind

static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {
  static const OpCodeProperty OpCodeProps[] = {
  { dxil::OpCode::TextureLoad, 6, OpCodeClass::unary, 15, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BufferLoad, 21, OpCodeClass::unary, 15, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::Load, 13, OpCodeClass::nary, 10, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::Load2, 0, OpCodeClass::barrier, 0, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RawBufferLoad, 18, OpCodeClass::binary, 8, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 }  };
  // FIXME: change search to indexing with
  // Op once all DXIL operations are added.
  OpCodeProperty TmpProp;
  TmpProp.OpCode = Op;
  const OpCodeProperty *Prop =
      llvm::lower_bound(OpCodeProps, TmpProp,
                        [](const OpCodeProperty &A, const OpCodeProperty &B) {
                          return A.OpCode < B.OpCode;
                        });
  assert(Prop && "failed to find OpCodeProperty");
  return Prop;
}

static const char *getOpCodeName(dxil::OpCode Op) {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
  static const char DXILOpCodeNameTable[] = {
  /* 0 */ "Load2\000"
  /* 6 */ "TextureLoad\000"
  /* 18 */ "RawBufferLoad\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

  auto *Prop = getOpCodeProperty(Op);
  unsigned Index = Prop->OpCodeNameOffset;
  return DXILOpCodeNameTable + Index;
}

static const char *getOpCodeClassName(const OpCodeProperty &Prop) {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
  static const char DXILOpCodeClassNameTable[] = {
  /* 0 */ "barrier\000"
  /* 8 */ "binary\000"
  /* 15 */ "unary\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

  unsigned Index = Prop.OpCodeClassNameOffset;
  return DXILOpCodeClassNameTable + Index;
}

#undef DXIL_OP_OPERATION_TABLE
#endif

