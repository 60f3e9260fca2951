/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef LLVM_IR_INTRINSIC_GPU_ENUMS_H
#define LLVM_IR_INTRINSIC_GPU_ENUMS_H

namespace llvm::Intrinsic {

enum GPUIntrinsics : unsigned {
// Enum values for intrinsics.
    gpu_wait = 4,                                  // llvm.gpu.wait (main.td:23)
}; // enum

} // namespace llvm::Intrinsic

#endif // LLVM_IR_INTRINSIC_GPU_ENUMS_H

