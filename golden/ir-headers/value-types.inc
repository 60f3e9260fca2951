/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* ValueTypes Source Fragment                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: value-types.td                                                       *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_VT_ATTR // (Ty, sz, Any, Int, FP, Vec, Sc, Tup, NF, NElem, EltTy)
  GET_VT_ATTR(Other, 0, 0, 0, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(i8, 8, 0, 3, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(i1, 1, 0, 3, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(odd, 7, 0, 1, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(bf16, 16, 0, 0, 1, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(f16, 16, 0, 0, 3, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(f32, 32, 0, 0, 3, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(f64, 64, 0, 0, 3, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(f80, 80, 0, 0, 3, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(f128, 128, 0, 0, 3, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(ppcf128, 128, 0, 0, 1, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(v4odd, 28, 0, 1, 0, 1, 0, 0, 0, 4, odd)
  GET_VT_ATTR(v2bf16, 32, 0, 0, 1, 1, 0, 0, 0, 2, bf16)
  GET_VT_ATTR(nxv8i8, 64, 0, 1, 0, 1, 1, 0, 0, 8, i8)
  GET_VT_ATTR(nxv2f64, 128, 0, 0, 1, 1, 1, 0, 0, 2, f64)
  GET_VT_ATTR(triple, 96, 0, 0, 0, 0, 0, 1, 3, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(c64, 64, 0, 0, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
  GET_VT_ATTR(Any, 0, 1, 0, 0, 0, 0, 0, 0, 0, INVALID_SIMPLE_VALUE_TYPE)
#endif

#ifdef GET_VT_RANGES
  FIRST_CHERI_CAPABILITY_VALUETYPE = c64,
  LAST_CHERI_CAPABILITY_VALUETYPE = c64,
  FIRST_FIXEDLEN_VECTOR_VALUETYPE = v4odd,
  LAST_FIXEDLEN_VECTOR_VALUETYPE = v2bf16,
  FIRST_FP_FIXEDLEN_VECTOR_VALUETYPE = v2bf16,
  LAST_FP_FIXEDLEN_VECTOR_VALUETYPE = v2bf16,
  FIRST_FP_SCALABLE_VECTOR_VALUETYPE = nxv2f64,
  LAST_FP_SCALABLE_VECTOR_VALUETYPE = nxv2f64,
  FIRST_FP_VALUETYPE = bf16,
  LAST_FP_VALUETYPE = ppcf128,
  FIRST_INTEGER_FIXEDLEN_VECTOR_VALUETYPE = v4odd,
  LAST_INTEGER_FIXEDLEN_VECTOR_VALUETYPE = v4odd,
  FIRST_INTEGER_SCALABLE_VECTOR_VALUETYPE = nxv8i8,
  LAST_INTEGER_SCALABLE_VECTOR_VALUETYPE = nxv8i8,
  FIRST_INTEGER_VALUETYPE = i8,
  LAST_INTEGER_VALUETYPE = odd,
  FIRST_RISCV_VECTOR_TUPLE_VALUETYPE = triple,
  LAST_RISCV_VECTOR_TUPLE_VALUETYPE = triple,
  FIRST_SCALABLE_VECTOR_VALUETYPE = nxv8i8,
  LAST_SCALABLE_VECTOR_VALUETYPE = nxv2f64,
  FIRST_VALUETYPE = Other,
  LAST_VALUETYPE = c64,
  FIRST_VECTOR_VALUETYPE = v4odd,
  LAST_VECTOR_VALUETYPE = nxv2f64,
#endif

#ifdef GET_VT_VECATTR // (Ty, Sc, Tup, nElem, ElTy)
  GET_VT_VECATTR(v4odd, 0, 0, 4, odd)
  GET_VT_VECATTR(v2bf16, 0, 0, 2, bf16)
  GET_VT_VECATTR(nxv8i8, 1, 0, 8, i8)
  GET_VT_VECATTR(nxv2f64, 1, 0, 2, f64)
#endif

#ifdef GET_VT_EVT
  GET_VT_EVT(i8, Type::getInt8Ty(Context))
  GET_VT_EVT(i1, Type::getInt1Ty(Context))
  GET_VT_EVT(odd, Type::getIntNTy(Context, 7))
  GET_VT_EVT(bf16, Type::getBFloatTy(Context))
  GET_VT_EVT(f16, Type::getHalfTy(Context))
  GET_VT_EVT(f32, Type::getFloatTy(Context))
  GET_VT_EVT(f64, Type::getDoubleTy(Context))
  GET_VT_EVT(f80, Type::getX86_FP80Ty(Context))
  GET_VT_EVT(f128, Type::getFP128Ty(Context))
  GET_VT_EVT(ppcf128, Type::getPPC_FP128Ty(Context))
  GET_VT_EVT(v4odd, FixedVectorType::get(Type::getIntNTy(Context, 7), 4))
  GET_VT_EVT(v2bf16, FixedVectorType::get(Type::getBFloatTy(Context), 2))
  GET_VT_EVT(nxv8i8, ScalableVectorType::get(Type::getInt8Ty(Context), 8))
  GET_VT_EVT(nxv2f64, ScalableVectorType::get(Type::getDoubleTy(Context), 2))
  GET_VT_EVT(triple, TargetExtType::get(Context, "riscv.vector.tuple", ScalableVectorType::get(Type::getInt8Ty(Context), 4), 3))
#endif

