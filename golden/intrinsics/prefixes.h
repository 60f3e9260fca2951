/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef LLVM_IR_INTRINSIC_A_ENUMS_H
#define LLVM_IR_INTRINSIC_A_ENUMS_H
namespace llvm::Intrinsic {
enum AIntrinsics : unsigned {
// Enum values for intrinsics.
    a_b_c = 3,                                     // llvm.a.b.c (prefixes.td:7)
}; // enum
} // namespace llvm::Intrinsic
#endif

