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
    gpu_wait = 4,                                  // llvm.gpu.wait (faults.td:17)
}; // enum
} // namespace llvm::Intrinsic
#endif

--- stderr
faults.td:26:5: warning: `llvm.blend.v4f32` reads as an overload of `llvm.blend`
   ┌─ faults.td:26:5
   │
26 │ def int_blend_v4f32 : Intrinsic;
   │     ^^^^^^^^^^^^^^^ `.v4f32` could name a type

faults.td:25:5: note: calls of this one add their types to its name
   ┌─ faults.td:25:5
   │
25 │ def int_blend : Intrinsic<[any]>;
   │     ---------

