/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
#undef GET_INTRINSIC_ENUM_VALUES

// Enum values for intrinsics.
    abs = 1,                                       // llvm.abs (main.td:20)
    print,                                     // llvm.print (main.td:21)
    num_intrinsics = 4

#endif // GET_INTRINSIC_ENUM_VALUES

#ifdef GET_INTRINSIC_ANYKIND_ENUMS
#undef GET_INTRINSIC_ANYKIND_ENUMS

// llvm::Intrinsic::IITDescriptor::AnyKindVectorConstraint
enum AnyKindVectorConstraint {
  VC_None = 0,
  VC_Vector = 1,
}; // AnyKindVectorConstraint

// llvm::Intrinsic::IITDescriptor::AnyKindElementConstraint
enum AnyKindElementConstraint {
  EC_None = 0,
  EC_Integer = 1,
}; // AnyKindElementConstraint


#endif // GET_INTRINSIC_ANYKIND_ENUMS

