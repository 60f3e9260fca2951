/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
// Enum values for intrinsics.
    abs = 1,                                       // llvm.abs (faults.td:24)
    blend,                                     // llvm.blend (faults.td:25)
    blend_v4f32,                               // llvm.blend.v4f32 (faults.td:26)
    num_intrinsics = 5
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
#error "ArgKind is not defined"
#endif

