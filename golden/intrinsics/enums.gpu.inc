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
    gpu_id_x10 = 7,                                // llvm.gpu.id.x10 (enums.td:24)
    gpu_id_x9,                                 // llvm.gpu.id.x9 (enums.td:24)
}; // enum
} // namespace llvm::Intrinsic
#endif

