// Generated code, do not edit.

#ifdef DXIL_VERSION
DXIL_VERSION(1, 0)
#undef DXIL_VERSION
#endif

#ifdef DXIL_OPCODE
DXIL_OPCODE(13, Sin)
DXIL_OPCODE(80, Barrier)
DXIL_OPCODE(119, WaveActiveOp)
#undef DXIL_OPCODE

#endif

#ifdef DXIL_OPCLASS
DXIL_OPCLASS(barrier)
DXIL_OPCLASS(unary)
DXIL_OPCLASS(waveActiveOp)
#undef DXIL_OPCLASS
#endif

#ifdef DXIL_OP_PARAM_TYPE
DXIL_OP_PARAM_TYPE(FloatTy)
DXIL_OP_PARAM_TYPE(Int8Ty)
DXIL_OP_PARAM_TYPE(Int32Ty)
DXIL_OP_PARAM_TYPE(OverloadTy)
DXIL_OP_PARAM_TYPE(VoidTy)
#undef DXIL_OP_PARAM_TYPE
#endif

#ifdef DXIL_ATTRIBUTE
DXIL_ATTRIBUTE(ReadNone)
#undef DXIL_ATTRIBUTE
#endif

#ifdef DXIL_OP_ATTRIBUTES
DXIL_OP_ATTRIBUTES(dxil::OpCode::Sin, 1, 0, true)
#undef DXIL_OP_ATTRIBUTES
#endif

#ifndef DXIL_OP_FUNCTION_TYPE
#define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)
#endif
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Sin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Barrier, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int8Ty)
#undef DXIL_OP_FUNCTION_TYPE
#ifdef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I8)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I32)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(Index)
#undef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
#endif

#ifdef DXIL_OP_INTRINSIC

DXIL_OP_INTRINSIC(dxil::OpCode::Sin, Intrinsic::sin, )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_sync, (IntrinArgSelect{IntrinArgSelect::Type::I32,9}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_umax, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,3}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )

#undef DXIL_OP_INTRINSIC
#endif

#ifdef DXIL_OP_OPERATION_TABLE

// Valid shader kinds

enum ShaderKind : uint8_t {
  all_stages =  0xF, // Pseudo-stage indicating op is supported in all stages
  compute = 1 << 1,
  pixel = 1 << 2,
  removed =  0,  // Pseudo-stage indicating op not supported in any stage
}; // enum ShaderKind

static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {
  static const OpCodeProperty OpCodeProps[] = {
  { dxil::OpCode::Sin, 0, OpCodeClass::unary, 21, {{{1, 0}, OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Barrier, 17, OpCodeClass::barrier, 13, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveActiveOp, 4, OpCodeClass::waveActiveOp, 0, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 }  };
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
  /* 0 */ "Sin\000"
  /* 4 */ "WaveActiveOp\000"
  /* 17 */ "Barrier\000"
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
  /* 0 */ "waveActiveOp\000"
  /* 13 */ "barrier\000"
  /* 21 */ "unary\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

  unsigned Index = Prop.OpCodeClassNameOffset;
  return DXILOpCodeClassNameTable + Index;
}

#undef DXIL_OP_OPERATION_TABLE
#endif

